"""The specs compile for every target, and `generated/` is what they give."""

import os
import subprocess
from pathlib import Path

import pytest

from codegen import bundle, generate, ksy
from codegen.compiler import TARGETS, compile_specs
from tests.support import require_node

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("target", TARGETS)
def test_every_spec_compiles(target):
    require_node()
    files = compile_specs(ksy.all_specs(), target)
    names = "".join(files).lower().replace("_", "")
    assert [spec.id for spec in ksy.all_specs() if spec.id.replace("_", "") not in names] == []
    assert all(files.values())


def style_warnings(*paths):
    require_node()
    command = ["node", Path(__file__).with_name("style_warnings.js"), *paths]
    environment = os.environ | {"NODE_PATH": str(ksy.ROOT / "codegen" / "node_modules")}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout


def test_the_bundles_compile_without_style_warnings():
    assert style_warnings(*bundle.FOLDER.glob("*.ksy")) == ""


def test_style_warnings_are_seen(tmp_path):
    path = tmp_path / "toy.ksy"
    path.write_text("meta: {id: toy}\nseq: [{id: count, type: u1}, {id: data, size: count}]")
    assert "use `len_data` instead of `count`" in style_warnings(path)


def test_generated_is_not_stale():
    require_node()
    files = generate.render(ksy.all_specs()) | generate.render_bundles()
    assert generate.changed(files) + generate.orphans(files) == [], "run `make generate`"
