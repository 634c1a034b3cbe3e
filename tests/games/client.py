"""Screenshots from Debian's DDNet client.

The display, the server and the client run in one namespace that has only loopback. `screenshots` starts this module
there, in an empty folder that is also HOME.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from PIL import Image

SCREEN = (1238.3, 928.7)
"""The world units that a 4:3 screen shows at the default zoom."""
PROGRAMS = ["Xvfb", "/usr/games/DDNet", "/usr/games/DDNet-Server"]
_SERVER = ["bindaddr 127.0.0.1", "sv_register 0", "sv_ipv4only 1", "sv_sixup 0", "sv_tournament_mode 1"]
_CLIENT = ["gfx_backend OpenGL", "gfx_fullscreen 0", "gfx_screen_width 640", "gfx_screen_height 480"]
_CLIENT += ["cl_show_welcome 0", "cl_showhud 0", "cl_showchat 0", "cl_motd_time 0", "cl_download_skins 0"]
_CLIENT += ["gfx_refresh_rate 10", "cl_refresh_rate 30", "snd_enable 0", "cl_auto_demo_record 0"]
_ISOLATE = 'ip link set lo up && mount -t tmpfs tmpfs /tmp/.X11-unix && exec "$@"'


def screenshots(folder, views):
    """Takes pairs of a map's bytes and a camera position in tiles, and returns a picture for each."""
    (folder / "maps").mkdir()
    for number, (data, _) in enumerate(views):
        (folder / "maps" / f"m{number}.map").write_bytes(data)
    (folder / "storage.cfg").write_text("add_path $CURRENTDIR\nadd_path /usr/share/games/ddnet/data\n")
    Path("/tmp/.X11-unix").mkdir(mode=0o1777, exist_ok=True)
    command = [sys.executable, __file__, json.dumps([camera for _, camera in views])]
    done = subprocess.run(
        ["unshare", "-rnm", "sh", "-c", _ISOLATE, "-", *command],
        cwd=folder,
        env={"HOME": str(folder), "PATH": os.environ["PATH"], "DISPLAY": ":77"}
        | {"LIBGL_ALWAYS_SOFTWARE": "1", "SDL_AUDIODRIVER": "dummy"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    logs = "".join(log.read_text(errors="replace")[-1500:] for log in folder.glob("*.log"))
    assert done.returncode == 0, done.stderr + logs
    return [Image.open(folder / f"{number}.png").convert("RGB") for number in range(len(views))]


def _wait_for(condition, what):
    deadline = time.monotonic() + 90
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        time.sleep(0.1)
    return result


def _start(stack, name, *command):
    log = stack.enter_context(open(f"{name}.log", "wb"))  # noqa: SIM115
    process = stack.enter_context(subprocess.Popen(command, stdout=log, stderr=log))
    stack.callback(process.kill)


def _logged(name, words):
    return Path(f"{name}.log").read_text(errors="replace").count(words)


def _send(fifo, command):
    """Fails at once if the program has ended, where a plain write would wait for ever."""
    with open(os.open(fifo, os.O_WRONLY | os.O_NONBLOCK), "w") as file:
        print(command, file=file)


def _finished_screenshots():
    return [path for path in Path("screenshots").glob("*.png") if path.read_bytes()[-8:-4] == b"IEND"]


def _screenshot(camera, number):
    """The camera glides, and ignores `set_view` until the player is a spectator. So this repeats the command."""
    for _ in range(5):
        _send("c.fifo", f"set_view {camera[0]} {camera[1]}")
        time.sleep(0.5)
    _send("c.fifo", "screenshot")
    (path,) = _wait_for(_finished_screenshots, "the screenshot")
    path.rename(f"{number}.png")


def _main(cameras):
    display, client, server = PROGRAMS
    with ExitStack() as stack:
        _start(stack, "display", display, ":77", "-screen", "0", "640x480x24", "-nolisten", "tcp", "-nolock")
        _start(stack, "server", server, *_SERVER, "sv_input_fifo s.fifo", "sv_map m0")
        _wait_for(Path("/tmp/.X11-unix/X77").exists, "the display")
        _start(stack, "client", client, *_CLIENT, "cl_input_fifo c.fifo", "connect 127.0.0.1:8303")
        for number, camera in enumerate(cameras):
            if number:
                _send("s.fifo", f"change_map m{number}")
            _wait_for(lambda seen=number: _logged("server", "has entered the game") > seen, "the player")
            _screenshot(camera, number)


if __name__ == "__main__":
    _main(json.loads(sys.argv[1]))
