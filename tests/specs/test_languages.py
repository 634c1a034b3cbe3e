"""JavaScript reads the samples as Python does, and the manual's JavaScript runs."""

import os
import re
import shutil
import subprocess

import pytest

from mapksy._apps.inspect.unpack import unpack
from mapksy.generated.celaria.celaria_cmap import CelariaCmap
from mapksy.generated.celaria.celaria_scene import CelariaScene
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.generated.teeworlds.teeworlds_map import TeeworldsMap
from tests.promises.test_released import checkout  # noqa: F401
from tests.support import ROOT, SAMPLES, make_parsers

pytestmark = pytest.mark.slow
WITH_SPECS = sorted(
    path.name for path in SAMPLES.glob("[!_]*.*") if path.suffix not in (".py", ".txt", ".md")
)


@pytest.mark.parametrize("name", WITH_SPECS)
def test_javascript_agrees_on_a_sample(name, javascript, tmp_path):
    parts = [part for part in unpack(SAMPLES / name, tmp_path).parts.values() if part.root]
    assert parts
    assert [line for part in parts for line in javascript(part.root, part.data)] == []


def test_the_comparison_sees_a_wrong_field(javascript, monkeypatch):
    read = CelariaScene._read

    def misread(self):
        read(self)
        self.entities[2].x += 0.5

    monkeypatch.setattr(CelariaScene, "_read", misread)
    found = javascript(CelariaCmap, (SAMPLES / "tower.cmap").read_bytes())
    assert found == ["CelariaCmap.scene.entities[2].x: Python has 17.5, JavaScript 17"]


def test_the_comparison_sees_into_lazy_parts(javascript, monkeypatch):
    read = TeeworldsLayer.Quad._read

    def misread(self):
        read(self)
        self.color_offset += 1

    monkeypatch.setattr(TeeworldsLayer.Quad, "_read", misread)
    found = javascript(TeeworldsMap, (SAMPLES / "arena.map").read_bytes())
    assert found[0].endswith(".quads[0].color_offset: Python has 1, JavaScript 0")


@pytest.mark.parametrize("is_released", [False, True])
def test_the_javascript_example(is_released, request, tmp_path):
    folder = request.getfixturevalue("checkout") if is_released else ROOT
    page = (folder / "docs" / "other-languages.md").read_text(encoding="utf-8")
    script, output = re.search(r"(?s)```js\n([^`]*GbxLzo.*?)```\n\n```text\n(.*?)```", page).groups()
    make_parsers(TARGET="javascript", SPECS="gbx_lzo", OUT=tmp_path / "out" / "javascript").check_returncode()
    unpack(SAMPLES / "oval.Map.Gbx", tmp_path / "out")
    shutil.copytree(SAMPLES, tmp_path / "samples")
    (tmp_path / "blocks.js").write_text(script, encoding="utf-8")
    environment = os.environ | {"NODE_PATH": str(ROOT / "codegen" / "node_modules")}
    done = subprocess.run(
        ["node", "blocks.js"], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert (done.stderr, done.stdout) == ("", output)
