"""Runs commands on a file with `--limits uploads`, each in a process with capped CPU time and memory.

    python -m tests.robustness.capped FILE OTHER [COMMAND...]

It prints a line of JSON for each. OTHER is the old side of `diff`. The processes are forks of one that has imported
mapksy, so their time leaves out the imports, and their memory does not.
"""

import json
import os
import resource
import sys
import tempfile
import traceback
from importlib import import_module
from pathlib import Path

SECONDS, MEGABYTES = 5, 600
COMMANDS = {
    "info": "info FILE",
    "check": "check FILE",
    "target": "check FILE --target ddnet",
    "dump": "dump FILE",
    "raw": "dump FILE --raw --lazy",
    "render": "render FILE -o OUT.png",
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


def _child(arguments, folder):
    os.dup2(os.open(folder / "stdout", os.O_WRONLY | os.O_CREAT), 1)
    os.dup2(os.open(folder / "stderr", os.O_WRONLY | os.O_CREAT), 2)
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + (2 * MEGABYTES << 20),) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (2 * SECONDS,) * 2)
    status = 0
    try:
        import_module("mapksy.cli.app").run([*arguments, "--limits", "uploads"])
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


def measure(command, file, other):
    with tempfile.TemporaryDirectory() as name:
        folder, suffix = Path(name), "".join(Path(file).suffixes)
        words = COMMANDS[command].replace(".SUFFIX", suffix).split()
        files = {"FILE": file, "OTHER": other}
        if not (child := os.fork()):
            _child([files.get(word) or word.replace("OUT", f"{folder}/out") for word in words], folder)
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


if __name__ == "__main__":
    for module in _IMPORTS:
        import_module(f"mapksy.{module}")
    for command in sys.argv[3:] or COMMANDS:
        print(json.dumps(measure(command, *sys.argv[1:3])), flush=True)
