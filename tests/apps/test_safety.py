"""Limits on the command line, and what a failure or a signal leaves behind."""

import gzip
import os
import signal
import subprocess
import sys
import time
from dataclasses import fields
from pathlib import Path

import pytest

import mapksy
from mapksy import celaria
from mapksy.cli import _expand_wildcards
from tests.apps.helpers import ALL_SAMPLES, ARENA, CANVAS, OVAL, TOWER, cli, with_embedded, write
from tests.apps.test_cli import WITH_INPUT, arguments, start
from tests.apps.test_runs import FILES as RUNS
from tests.support import corpus_path, run_cli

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


@pytest.mark.parametrize("command", [one for one in WITH_INPUT if one not in ("check", "scan")])
def test_a_message_says_what_to_do_next(command, tmp_path):
    assert (
        "with --limit max_file_size=N" in cli(*arguments(command, TOWER), "--limit", "max_file_size=1").stderr
    )
    assert os.name == "nt" or "name a file instead" in cli(*arguments(command, tmp_path)).stderr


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


@posix_only
@pytest.mark.parametrize(
    ("words", "link"),
    [
        (("convert", TOWER, "out.cmap"), "out.cmap"),
        (("scan", TOWER, "-o", "out.csv"), "out.csv"),
        (("render", TOWER, "--size", 200, "-o", "out.png"), "out.png"),
        (("extract", OVAL, "-o", "."), "header.xml"),
        (("unpack", TOWER, "-o", "."), "cmap.ksy"),
        (("specs", "-o", "."), "cmap.ksy"),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_dangling_link_needs_force(tmp_path, words, link):
    (tmp_path / link).symlink_to("elsewhere")
    result = cli(*words)
    assert (result.exit_code, result.stderr) == (1, f"mapksy: {link}: it exists; use --force to replace it\n")
    assert os.listdir(tmp_path) == [link]
    assert cli(*words, "--force").exit_code == 0 and (tmp_path / link).read_bytes()


@posix_only
@pytest.mark.parametrize(
    "words", [("extract", OVAL), ("unpack", TOWER), ("specs",)], ids=lambda words: words[0]
)
def test_a_dangling_link_is_no_output_folder(tmp_path, words):
    (tmp_path / "out").symlink_to("elsewhere")
    result = cli(*words, "-o", "out")
    assert (result.exit_code, result.stderr) == (1, "mapksy: out: Not a directory\n")
    assert os.listdir(tmp_path) == ["out"]


def run_with_closed(descriptor, *words):
    """Runs the command as a shell does with `>&-` or `2>&-`."""
    command = ["sh", "-c", f'"$@" {descriptor}>&-', "sh", sys.executable, "-m", "mapksy", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("command", [*WITH_INPUT, "--help"])
def test_a_closed_standard_output_is_reported_if_it_is_needed(command):
    result = run_with_closed(1, *arguments(command, OVAL))
    if command in ("check", "convert", "render"):  # These print nothing for a good map.
        assert result.returncode == 0 and "standard output" not in result.stderr
    else:
        assert (result.returncode, result.stderr) == (1, "mapksy: standard output: Bad file descriptor\n")


@pytest.mark.slow
@posix_only
def test_workers_run_without_standard_output(tmp_path):
    result = run_with_closed(1, "scan", TOWER, TOWER, "-j", 2, "-o", "list.csv")
    assert (result.returncode, result.stderr) == (0, "mapksy: listed 2 files\n")
    assert (tmp_path / "list.csv").read_text().count("Tower") == 2


@posix_only
def test_messages_never_go_to_standard_output():
    result = run_with_closed(2, "info", "gone")
    assert (result.returncode, result.stdout) == (1, "")


def assert_that_the_largest_limits_change_nothing(command, path):
    words = {
        "convert": [path, f"copy-{path.name}", "--force"],
        "diff": [path, write(Path("padded"), path.read_bytes() + b"\n")],
        "dump": [path, *["--raw", "--lazy"] * (mapksy.load(path).raw is not None)],
        "extract": [path, "-o", "out", "--force"],
        "render": [path, "-o", "out.png", "--size", 200, "--force"],
        "scan": [path, "--full"],
        "unpack": [path, "-o", "out"],
    }.get(command, [path])
    usual = cli(command, *words)
    largest = cli(command, *words, *(f"--limit={one.name}={sys.maxsize}" for one in fields(mapksy.Limits)))
    assert (largest.exit_code, largest.output) == (usual.exit_code, usual.output)
    assert usual.exit_code != 2 or command == "render"  # An item or a clip has no picture.


@pytest.mark.slow
@pytest.mark.parametrize("command", WITH_INPUT)
def test_the_largest_number_works_as_every_limit(command, tmp_path):
    others = RUNS | {
        "h.json.gz": gzip.compress(CANVAS.read_bytes()),
        "m.Map.Gbx": with_embedded([("Items/a.Item.Gbx", "content")]),
    }
    for path in [*ALL_SAMPLES, *(write(tmp_path / name, data) for name, data in others.items())]:
        assert_that_the_largest_limits_change_nothing(command, path)


@pytest.mark.slow
@pytest.mark.parametrize("command", WITH_INPUT)
def test_the_largest_limits_with_a_corpus_map_that_has_lightmaps(command):
    assert_that_the_largest_limits_change_nothing(command, corpus_path("gbx", "tm2020-testdeco.Map.Gbx"))


@pytest.mark.slow
@pytest.mark.parametrize("words", [("info",), ("check", "-j", "1")], ids=lambda words: words[0])
def test_damaged_files_do_not_pile_up_in_memory(tmp_path, words):
    size = 1 << 20
    path = write(tmp_path / "bad.cmap", TOWER.read_bytes()[:100] + b"\xff" * size)
    code = """
import tracemalloc, mapksy.celaria, mapksy.cli
tracemalloc.start()
try:
    mapksy.cli.main()
except SystemExit:
    print(tracemalloc.get_traced_memory()[1])
"""
    done = subprocess.run([sys.executable, "-c", code, *words, *[path] * 50], capture_output=True, text=True)
    assert int(done.stdout.splitlines()[-1]) < 20 * size


def test_ctrl_c_has_its_own_exit_status(monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("mapksy.cli.info._summarize", interrupt)
    assert cli("info", TOWER).exit_code == 130


@pytest.mark.parametrize(
    ("shell", "script", "startup"),
    [
        ("bash", ".bash_completions/mapksy.sh", ".bashrc"),
        ("zsh", ".zfunc/_mapksy", ".zshrc"),
        ("fish", ".config/fish/completions/mapksy.fish", None),
    ],
)
def test_installing_completion_twice_adds_one_line(tmp_path, monkeypatch, shell, script, startup):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr("shellingham.detect_shell", lambda: (shell, shell))
    if startup:
        write(tmp_path / startup, b"# caf\xe9")
    assert cli("--install-completion").exit_code == cli("--install-completion").exit_code == 0
    text = (tmp_path / script).read_text("utf-8")
    assert f"_MAPKSY_COMPLETE={shell}_complete" in text and cli("--show-completion").stdout == f"{text}\n"
    if startup:
        mine, added = (tmp_path / startup).read_bytes().splitlines()
        assert mine == b"# caf\xe9" and f"~/{script.partition('/')[0]}".encode() in added


def test_wildcards_as_windows_needs_them(tmp_path):
    for name in ("$$a.Gbx", "$a.Gbx", "[RPG] a.Gbx", "R a.Gbx", "%PATH%.Gbx"):
        write(tmp_path / name, b"")
    exact = ["$$a.Gbx", "[RPG] a.Gbx", "%PATH%.Gbx", "[RPG] b.Gbx", "--json", "none*"]
    assert _expand_wildcards(exact) == exact
    assert _expand_wildcards(["[RPG]*", "$*.Gbx"]) == ["[RPG] a.Gbx", "$$a.Gbx", "$a.Gbx"]


def test_the_version():
    assert run_cli("--version").stdout == f"mapksy {mapksy.__version__}\n" == "mapksy 0.3.0\n"


def test_the_shell_completes_commands_and_options():
    for words, offered in (("mapksy con", "convert"), ("mapksy check --stri", "--strict")):
        asking = {
            "_MAPKSY_COMPLETE": "bash_complete",
            "COMP_WORDS": words,
            "COMP_CWORD": str(words.count(" ")),
        }
        assert run_cli(env=asking).stdout.split() == [f"plain,{offered}"]
