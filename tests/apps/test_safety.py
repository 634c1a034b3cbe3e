"""Limits on the command line, and what a failure or a signal leaves behind."""

import os
import signal
import subprocess
import sys
import time

import pytest

import mapksy
from mapksy import celaria
from mapksy.cli import _expand_wildcards
from tests.apps.helpers import ARENA, OVAL, TOWER, cli, write
from tests.apps.test_cli import WITH_INPUT, arguments, start
from tests.support import run_cli

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals, owners or devices")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", WITH_INPUT)
def test_every_command_takes_limits(command):
    result = cli(*arguments(command, TOWER), "--limits", "uploads", "--limit", "max_file_size=1K")
    assert result.exit_code == 1 and "over the limit of 1,024 (Limits.max_file_size)" in result.output


def test_the_preset_holds_unless_a_limit_is_set(tmp_path):
    large = write(tmp_path / "large.cmap", TOWER.read_bytes() + bytes(mapksy.Limits.uploads().max_file_size))
    assert cli("info", large).exit_code == 0
    assert "max_file_size" in cli("info", large, "--limits", "uploads").stderr
    assert cli("info", large, "--limits", "uploads", "--limit", "max-file-size=1GiB").exit_code == 0


@pytest.mark.parametrize(
    ("limit", "words"), [("size=1", "max_file_size, "), ("max_count=many", "whole number")]
)
def test_a_wrong_limit_is_wrong_usage(limit, words):
    result = cli("info", TOWER, "--limit", limit)
    assert result.exit_code == 2 and words in result.stderr


def test_a_read_only_file_is_not_replaced(tmp_path):
    path = write(tmp_path / "kept.cmap", b"old")
    path.chmod(0o444)
    with pytest.raises(PermissionError, match=r"read-only.*kept\.cmap"):
        celaria.Map().save(path)
    assert [one.read_bytes() for one in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root can give a file away")
def test_saving_keeps_the_owner(tmp_path):
    os.chown(path := write(tmp_path / "theirs.cmap", b"old"), 1234, 5678)
    celaria.Map().save(path)
    assert (path.stat().st_uid, path.stat().st_gid, mapksy.load(path).format) == (1234, 5678, "cmap")


@posix_only
def test_a_failed_extract_leaves_no_cut_off_file(tmp_path):
    cap = "import resource, sys; sys.dont_write_bytecode = True; resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))"
    command = [
        sys.executable,
        "-c",
        f"{cap}; import mapksy.cli; mapksy.cli.main()",
        "extract",
        OVAL,
        "-o",
        "out",
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1 and "File too large" in done.stderr
    assert [one for one in tmp_path.rglob("*") if one.is_file()] == []


@posix_only
def test_sigterm_leaves_no_temporary_file(tmp_path):
    os.mkfifo("slow.cmap")
    os.mkdir("out")
    with start(["scan", "slow.cmap", "-o", "out/list.csv"]) as process:
        while not os.listdir("out") and process.poll() is None:
            time.sleep(0.02)
        process.terminate()
    assert (process.returncode, os.listdir("out")) == (128 + signal.SIGTERM, [])


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("words", [("info",), ("dump", "--raw"), ("scan",), ("inspect",), ("diff", TOWER)])
def test_a_full_disk_is_blamed_on_the_output(words):
    with (
        open("/dev/full", "w") as full,
        start([*words, ARENA], stdout=full, stderr=subprocess.PIPE) as process,
    ):
        assert process.stderr.read() == b"mapksy: standard output: No space left on device\n"
    assert process.returncode == 1


def test_wildcards_as_windows_needs_them(tmp_path):
    for name in ("$$a.Gbx", "$a.Gbx", "[RPG] a.Gbx", "R a.Gbx", "%PATH%.Gbx"):
        write(tmp_path / name, b"")
    exact = ["$$a.Gbx", "[RPG] a.Gbx", "%PATH%.Gbx", "[RPG] b.Gbx", "--json", "none*"]
    assert _expand_wildcards(exact) == exact
    assert _expand_wildcards(["[RPG]*", "$*.Gbx"]) == ["[RPG] a.Gbx", "$$a.Gbx", "$a.Gbx"]


def test_the_version():
    assert run_cli("--version").stdout == f"mapksy {mapksy.__version__}\n" == "mapksy 0.2.0\n"


def test_the_shell_completes_commands_and_options():
    for words, offered in (("mapksy con", "convert"), ("mapksy check --stri", "--strict")):
        asking = {
            "_MAPKSY_COMPLETE": "bash_complete",
            "COMP_WORDS": words,
            "COMP_CWORD": str(words.count(" ")),
        }
        assert run_cli(env=asking).stdout.split() == [f"plain,{offered}"]
