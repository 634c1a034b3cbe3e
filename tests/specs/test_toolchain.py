"""The specs compile for every target, and `generated/` is what they give."""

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


def test_generated_is_not_stale():
    require_node()
    files = generate.render(ksy.all_specs()) | bundle.render()
    assert generate.changed(files) + generate.orphans(files) == [], "run `make generate`"
