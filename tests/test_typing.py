"""What a user's type checker says of their program."""

import re
import subprocess
import sys

import pytest

from tests.manual import examples
from tests.support import ROOT

PROGRAM = """
from typing import assert_type

import mapksy
from mapksy import celaria, gbx, gdplace, oglr, teeworlds

m = assert_type(mapksy.load("a", format="gbx"), gbx.Map)
assert_type(mapksy.load("a", "teeworlds"), teeworlds.Map)
assert_type(mapksy.load("a", format="ecmap"), celaria.Map)
assert_type(mapksy.load("a"), mapksy.Document)
assert_type(m.author_time, int | None)
assert_type(m.blocks[0].copy(), gbx.Block)
m.author_time = 21000
m.blocks[0].grid_coord = (1, 2, 3)
m.blocks.sort(key=lambda block: block.name)
m.author_time = "fast"  # wrong
m.environment = "Bay"  # wrong
m.plain_name = "A"  # wrong
m.laps, m.size, m.mode = None, (48, 40, 48), "race"
m.vehicle = 5  # wrong
gbx.read_header("a").name = "A"  # wrong
m.blocks.append(gbx.Item("A", (0, 0, 0)))  # wrong
m.autor_time  # wrong

replay = assert_type(mapksy.load("a", format="gbx-replay"), gbx.Replay)
assert_type(replay.ghosts[0].inputs[0], gbx.Input)
assert_type(gbx.read_replay_header("a").time, int | None)
replay.ghosts[0].time = 1  # wrong

entity = celaria.Block()
entity.position += (1, 0, 0)
entity.block_type = "goal"
entity.rotation_z = "north"  # wrong
entity.kind = celaria.EntityKind.SPHERE  # wrong

teeworlds.Group().name = 5  # wrong
gdplace.GDObject(1, 0, 0).main_color = (1, 2, 3)
gdplace.GDObject(1, 0, 0).ix = 1.0  # wrong
oglr.Light(0, 0, 0, "red", 1).colour = "blue"  # wrong
"""


@pytest.mark.slow
def test_mistakes_are_flagged_and_the_readme_passes(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    (tmp_path / "readme.py").write_text("\n".join(examples(ROOT / "README.md", "python")), "utf-8")
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", "--cache-dir", tmp_path / "cache"]
    files = [tmp_path / "program.py", tmp_path / "readme.py"]
    done = subprocess.run([*command, *files], cwd=ROOT, capture_output=True, text=True)
    flagged = set(re.findall(r"(\w+)\.py:(\d+): error", done.stdout))
    lines = enumerate(PROGRAM.splitlines(), 1)
    assert flagged == {("program", str(at)) for at, line in lines if "# wrong" in line}, (
        done.stdout + done.stderr
    )
