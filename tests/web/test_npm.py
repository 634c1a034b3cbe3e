"""The package of `make npm` installs outside the checkout, and works with `require`, `import` and a bundler."""

import base64
import gzip
import json
import re
import subprocess

import pytest

import mapksy
from mapksy import celaria
from tests.support import ROOT, SAMPLES, require_node
from tests.web.browser import HERE, open_page

FILES = {
    name: (SAMPLES / name).read_bytes()
    for name in ("oval.Map.Gbx", "lap.Replay.Gbx", "arena.map", "tower.cmap")
}
FILES["canvas"] = gzip.compress((SAMPLES / "canvas.json").read_bytes())
FILES["editor"] = celaria.Map("Hop", format="ecmap").to_bytes()
NAMES = "{ readCmap, readEcmap, readGbx, readGdplace, readTeeworlds }"
PROGRAM = f"""
const files = {json.dumps({name: base64.b64encode(data).decode() for name, data in FILES.items()})};
// A view that starts inside its buffer, as small Buffers do in Node.
const bytes = (name) => Uint8Array.from("pad" + atob(files[name]), (letter) => letter.charCodeAt(0)).subarray(3);
const result = JSON.stringify([
  readGbx(bytes("oval.Map.Gbx")).blocks.map((block) => [block.name, block.cellX]),
  readGbx(bytes("lap.Replay.Gbx").slice().buffer).ownGhost.checkpoints,
  readTeeworlds(bytes("arena.map")).layers.find((layer) => layer.groupName === "Game").tiles.map((tile) => tile.index),
  readCmap(bytes("tower.cmap")).nameText,
  readEcmap(bytes("editor")).nameText,
  readGdplace(bytes("canvas")).pages[0].objects.map((object) => object.id),
]);
"""


def expected():
    load = {name: mapksy.load(data) for name, data in FILES.items()}
    return [
        [
            [block.name, None if block.is_free else block.grid_coord[0]]
            for block in load["oval.Map.Gbx"].blocks
        ],
        list(load["lap.Replay.Gbx"].ghost.checkpoints),
        load["arena.map"].game_layer.tiles["index"].ravel().tolist(),
        "Tower",
        "Hop",
        [record.object.id for record in load["canvas"] if hasattr(record, "object")],
    ]


def run(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    require_node()
    folder = tmp_path_factory.mktemp("project")
    run(ROOT, "make", "npm", f"OUT={folder}", "READY=no-venv", "PYTHON=false", "BIN=nowhere")
    (folder / "package.json").write_text("{}")
    run(folder, "npm", "install", "--no-audit", "--no-fund", f"./mapksy-{mapksy.__version__}.tgz")
    return folder


@pytest.mark.parametrize(
    "name, start",
    [("a.cjs", f'const {NAMES} = require("mapksy");'), ("a.mjs", f'import {NAMES} from "mapksy";')],
)
def test_in_node(project, name, start):
    (project / name).write_text(f"{start}{PROGRAM}console.log(result);")
    assert json.loads(run(project, "node", name)) == expected()


def test_in_a_browser_bundle(project):
    (project / "app.js").write_text(
        f'import {NAMES} from "mapksy";{PROGRAM}document.body.textContent = result;'
    )
    run(project, HERE / "node_modules" / ".bin" / "esbuild", "app.js", "--bundle", "--outfile=bundle.js")
    (project / "app.html").write_text('<meta charset="utf-8"><body><script src="bundle.js"></script>')
    report = open_page(project / "app.html")
    assert (report["errors"], json.loads(report["text"])) == ([], expected())


@pytest.mark.parametrize(
    "call, words",
    [
        ('readGbx("oval.Map.Gbx")', "TypeError: expected the bytes of a file"),
        ('readGbx(bytes("tower.cmap"))', "ValidationNotEqualError"),
        ('readGdplace(bytes("canvas").subarray(0, 99))', "the compressed data is damaged: it ends early"),
    ],
)
def test_bad_input_throws(project, call, words):
    program = f'const {NAMES} = require("mapksy");{PROGRAM}try {{ {call} }} catch (error) {{ console.log("" + error) }}'
    (project / "bad.js").write_text(program)
    assert words in run(project, "node", "bad.js")


def test_the_manual_example(project):
    page = (ROOT / "docs" / "other-languages.md").read_text(encoding="utf-8")
    script, output = re.search(
        r'(?s)```js\n([^`]*require\("mapksy"\).*?)```\n\n```text\n(.*?)```', page
    ).groups()
    (project / "samples").symlink_to(SAMPLES)
    assert run(project, "node", "-e", script) == output
