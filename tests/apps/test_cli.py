"""What all commands have in common, and `info` and `dump`."""

import math
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

import mapksy
from mapksy import celaria
from mapksy._apps.json_text import to_json
from mapksy.cli.app import COMMANDS
from tests.apps.helpers import ALL_SAMPLES, OVAL, ROOM, TOWER, cli, write
from tests.support import run_cli, strict_json

WITH_INPUT = [command for command in COMMANDS if command != "specs"]
WITH_OUTPUT = {"extract": ("-o", "out"), "unpack": ("-o", "out"), "render": ("-o", "out.png")}
WITH_OUTPUT |= {"convert": ("out.bin",), "diff": (ROOM,)}
TRICKY = "\x1b]0;title\x07\x9b31m[red]x[/red]\u202e"
needs_terminal = pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")


def arguments(command, path):
    return [command, path, *WITH_OUTPUT.get(command, ())]


def start(words, **options):
    return subprocess.Popen([sys.executable, "-m", "mapksy", *map(str, words)], **options)


def on_terminal(words, **environment):
    """Everything that the command sends to a terminal."""
    ours, theirs = os.openpty()
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    environment = inherited | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | environment
    parts = []
    with start(words, stdout=theirs, stderr=theirs, env=environment), open(ours, "rb", 0) as screen:
        os.close(theirs)
        with suppress(OSError):  # How Linux reports that the other end is closed.
            while part := screen.read(1 << 16):
                parts.append(part)
    return b"".join(parts).decode()


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def tricky(tmp_path):
    return write(tmp_path / "моя 地图.cmap", celaria.Map(f"Башня{TRICKY}"))


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(command):
    result = cli(command, "--help")
    assert result.exit_code == 0 and f"Example: mapksy {command} " in result.stdout
    assert cli(command).exit_code == cli(command, "--no-such-option").exit_code == 2


@pytest.mark.parametrize("command", WITH_INPUT)
@pytest.mark.parametrize("content", [None, b"", b"\x00\x01\x02 no map"])
def test_a_bad_file_is_one_line(tmp_path, command, content):
    name, shown = ("bad\x9b.map", r"bad\x9b.map: ") if os.name == "nt" else ("bad\n.map", r"bad\n.map: ")
    if content is not None:
        write(tmp_path / name, content)
    result = cli(*arguments(command, name))
    (line,) = [line for line in result.output.splitlines() if "bad" in line]
    assert result.exit_code == 1 and shown in line and len(result.stderr.splitlines()) == 1


@pytest.mark.slow
@pytest.mark.parametrize("command", WITH_INPUT)
def test_a_closed_pipe_ends_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    path = "gone" if command == "check" else OVAL
    with start(arguments(command, path), stdout=writing, stderr=subprocess.PIPE, text=True) as process:
        os.close(writing)
        messages = process.stderr.read()
    assert process.returncode in (0, 1) and not re.search("Traceback|Exception|[Pp]ipe", messages)


@needs_terminal
@pytest.mark.slow
@pytest.mark.parametrize("command", WITH_INPUT)
def test_no_color_leaves_no_escape_whatever_the_map_says(command, tricky):
    words = ["diff", TOWER, tricky] if command == "diff" else arguments(command, tricky)
    shown = on_terminal(words, NO_COLOR="1")
    assert not re.search("[\x1b\x07\x9b\u202e]|Traceback", shown)
    assert command not in ("info", "diff", "dump") or "[red]x[/red]" in shown


@needs_terminal
def test_a_terminal_gets_colour_and_progress(tricky):
    shown = on_terminal(["check", tricky, TOWER])
    assert "\x1b[33mwarning\x1b[0m" in shown and "\r1 file in 0 s" in re.sub(r"\d+ s", "0 s", shown)
    assert shown.rpartition("  \r")[2].startswith("mapksy: checked 2 files")


@pytest.mark.parametrize("words", [("info",), ("check",), ("scan",), ("diff", TOWER), ("dump",)])
def test_a_console_that_is_not_utf8(words, tricky):
    result = run_cli(*words, tricky, env={"PYTHONIOENCODING": "cp437"})
    assert result.stdout.isascii() and "\\u04" in result.stdout and "Traceback" not in result.stderr


def test_csv_in_a_pipe_is_utf8_on_any_console(tricky):
    assert "Башня" in run_cli("scan", tricky, "--format", "csv", env={"PYTHONIOENCODING": "cp437"}).stdout


@pytest.mark.skipif(os.name == "nt", reason="needs /dev/stdin")
@pytest.mark.parametrize("command", ["info", "scan"])
def test_a_map_from_a_pipe(command):
    with start([command, "/dev/stdin"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert b"Oval" in process.communicate(OVAL.read_bytes())[0]


def test_info_goes_on_after_a_bad_file(tmp_path):
    cut = write(tmp_path / "cut.Map.Gbx", OVAL.read_bytes()[:-9])
    result = cli("info", "--json", cut, "gone", TOWER)
    first, second, third = map(strict_json, result.stdout.splitlines())
    assert result.exit_code == 1 and first["name"] == "Oval" and "compressed_body" in first["error"]
    assert second == {"file": "gone", "error": "No such file or directory"}
    assert third == {"file": str(TOWER), **mapksy.load(TOWER).summary()}
    assert re.search(r"^  name +Tower$", cli("info", TOWER).stdout, re.MULTILINE)


@pytest.mark.parametrize("path", ALL_SAMPLES, ids=lambda path: path.name)
def test_dump_is_strict_json(path):
    document = mapksy.load(path)
    assert strict_json(cli("dump", path).stdout)["format"] == document.format
    result = cli("dump", "--raw", "--lazy", path)
    assert result.exit_code == 2 if document.raw is None else strict_json(result.stdout)


def test_dump_of_nan_bytes_and_broken_text(tmp_path):
    m = celaria.Map("caf?")
    m.entities.append(celaria.Sphere((math.nan, math.inf, -math.inf)))
    path = write(tmp_path / "odd.cmap", m.to_bytes().replace(b"caf?", b"caf\xe9"))
    model = strict_json(cli("dump", path).stdout)
    assert (model["name"], model["entities"][0]["position"]) == (
        "caf\ufffd",
        ["NaN", "Infinity", "-Infinity"],
    )
    assert strict_json(cli("dump", "--raw", path).stdout)["name"] == {"hex": "636166e9"}


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import mapksy", {"kaitaistruct", "numpy", "PIL", "click", "rich", "mapksy._apps"}),
        (
            "from click.testing import CliRunner; from mapksy.cli.app import app; "
            f"assert 'Oval' in CliRunner().invoke(app, ['info', {str(OVAL)!r}]).stdout",
            {"numpy", "rich", "PIL"},
        ),
    ],
    ids=["import", "info"],
)
def test_heavy_modules_wait_until_they_are_needed(code, unwanted):
    command = [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "mapksy" in loaded and not unwanted.intersection(loaded)


def test_json_is_printable_ascii_whatever_the_values():
    value = {
        None: "\x7f\x1b\ud800é",
        (1, 2): [b"\x00", -math.inf, True, signal.SIGINT, mapksy.Severity.ERROR],
    }
    assert to_json(value) == (
        r'{"None": "\u007f\u001b\ufffd\u00e9", "(1, 2)": [{"hex": "00"}, "-Infinity", true, "SIGINT", "error"]}'
    )


def test_a_misspelt_command_gets_a_suggestion():
    result = cli("chek")
    assert result.exit_code == 2 and "Did you mean 'check'?" in result.stderr


def test_every_export_can_be_had():
    assert all(getattr(mapksy, name) and name in dir(mapksy) for name in mapksy.__all__)
    assert not hasattr(mapksy, "scam")
