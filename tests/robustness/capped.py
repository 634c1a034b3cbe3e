"""Runs commands on a file, each in a process with capped CPU time and memory.

    python -m tests.robustness.capped PRESET FILE OTHER [COMMAND...]

PRESET is the value of `--limits`, and OTHER is the old side of `diff`. The program prints a line of JSON for each
command. The processes are forked after mapksy is imported, so their time leaves out the imports.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import traceback
from importlib import import_module
from pathlib import Path

BOUNDS = {"uploads": (5, 600), "default": (12, 1100)}
"""The seconds of CPU and the megabytes that each preset allows a small file."""
COMMANDS = {
    "info": "info FILE",
    "check": "check FILE",
    "target": "check FILE --target ddnet",
    "dump": "dump FILE",
    "raw": "dump FILE --raw --lazy",
    "render": "render FILE -o OUT.png",
    "game": "render FILE -o OUT.png --view game",
    "diff": "diff OTHER FILE",
    "inspect": "inspect FILE",
    "convert": "convert FILE OUT.SUFFIX",
    "mend": "convert FILE OUT.map --target teeworlds-0.7 --lossy",
    "ddnet": "convert FILE OUT.map --target ddnet --lossy",
    "table": "convert FILE OUT.csv --lossy",
    "extract": "extract FILE -o OUT",
    "unpack": "unpack FILE -o OUT",
}
_IMPORTS = ["cli.app", "gbx", "teeworlds", "gdplace", "_apps.render", "_apps.inspect.listing"]


def _child(preset, arguments, folder):
    seconds, megabytes = BOUNDS[preset]
    os.dup2(os.open(folder / "stdout", os.O_WRONLY | os.O_CREAT), 1)
    os.dup2(os.open(folder / "stderr", os.O_WRONLY | os.O_CREAT), 2)
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + (2 * megabytes << 20),) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (2 * seconds,) * 2)
    status = 0
    try:
        import_module("mapksy.cli.app").run([*arguments, "--limits", preset])
    except SystemExit as end:
        status = end.code or 0
    except BaseException:
        traceback.print_exc()
        status = 99
    sys.stdout.flush()
    os._exit(status)


def _end_of(path):
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 300, 0))
        return file.read().decode(errors="replace")


def measure(preset, command, file, other):
    with tempfile.TemporaryDirectory() as name:
        folder, suffix = Path(name), "".join(Path(file).suffixes)
        words = COMMANDS[command].replace(".SUFFIX", suffix).split()
        files = {"FILE": file, "OTHER": other}
        if not (child := os.fork()):
            _child(
                preset, [files.get(word) or word.replace("OUT", f"{folder}/out") for word in words], folder
            )
        _, status, usage = os.wait4(child, 0)
        written = sum(one.stat().st_size for one in folder.rglob("*") if one.is_file())
        said = _end_of(folder / "stdout") + _end_of(folder / "stderr")
    return {
        "command": command,
        "status": os.waitstatus_to_exitcode(status),
        "seconds": usage.ru_utime + usage.ru_stime,
        "megabytes": usage.ru_maxrss * 1024 / 1e6,
        "written": written,
        "said": said,
    }


def costs(preset, file, other, commands):
    """Runs this program, and returns what it measured for each command."""
    program = [sys.executable, "-m", __name__, preset, file, other, *commands]
    done = subprocess.run(program, capture_output=True, check=True, cwd=Path(__file__).parents[2])
    lines = done.stdout.splitlines()
    assert len(lines) == len(commands)
    return list(map(json.loads, lines))


if __name__ == "__main__":
    for module in _IMPORTS:
        import_module(f"mapksy.{module}")
    for command in sys.argv[4:] or COMMANDS:
        print(json.dumps(measure(sys.argv[1], command, *sys.argv[2:4])), flush=True)
