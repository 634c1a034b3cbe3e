"""Debian's game servers. Each run is in an empty folder and a network namespace that has only loopback."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from mapksy import teeworlds
from tests.support import missing

SERVERS = {
    "ddnet": ["/usr/games/DDNet-Server", "sv_ipv4only 1", "sv_sixup 0"],
    "teeworlds-0.7": ["/usr/games/teeworlds-server"],
}
TARGETS = ["ddnet", "teeworlds-0.6", "teeworlds-0.7", "infclass"]
IMAGES = Path("/usr/share/games/ddnet/data/mapres")
IMAGES_07 = Path("/usr/share/games/teeworlds/data/mapres")
_ISOLATED = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec timeout 60 "$@"', "-"]
_ARGUMENTS = ["bindaddr 127.0.0.1", "sv_register 0", "sv_map t", "shutdown"]


def require_servers():
    if not all(shutil.which(name) for name in ("unshare", "ip", *(one[0] for one in SERVERS.values()))):
        missing("needs Debian's ddnet-server, teeworlds-server and iproute2")


def run(game, data):
    """The status is 0 if the server loaded the map, 255 if it refused it, and negative or over 128 for a crash."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "maps").mkdir()
        Path(folder, "maps", "t.map").write_bytes(data)
        Path(folder, "storage.cfg").write_text("add_path $CURRENTDIR\n")
        return subprocess.run(
            [*_ISOLATED, *SERVERS[game], *_ARGUMENTS],
            cwd=folder,
            env={"HOME": folder, "PATH": os.environ["PATH"]},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
        )


def assert_loads(game, data):
    done = run(game, data)
    assert done.returncode == 0, f"{game} ended with {done.returncode}:\n{done.stdout[-1500:]}"


def passes(m, target):
    return not any(one.severity == "error" for one in m.check(target=target))


def suited(m):
    """The servers that should load a map. Debian's DDNet is 16.4, and a warning says what only that cannot read."""
    findings = {game: m.check(target=game) for game in SERVERS}
    return {
        game
        for game, found in findings.items()
        if not any(one.severity == "error" or "DDNet 16.4" in one.message for one in found)
    }


def assert_loads_where_suited(data, at_least=()):
    games = suited(teeworlds.load(data))
    assert games >= set(at_least)
    for game in sorted(games):
        assert_loads(game, data)
