"""What a process imports before it has read one map."""

import subprocess
import sys

import pytest

from tests.support import ROOT

SAMPLE = ROOT / "samples" / "oval.Map.Gbx"


def run(code):
    done = subprocess.run([sys.executable, "-c", code, SAMPLE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def imported_by(code):
    return run(f"import sys; old = {{*sys.modules}}\n{code}\nprint(*sys.modules.keys() - old)").split()


def test_a_header_needs_few_generated_modules():
    names = imported_by("from mapksy import gbx; assert gbx.read_header(sys.argv[1]).uid")
    assert len([name for name in names if name.startswith("mapksy.generated.gbx.")]) < 16
    assert "mapksy.gbx._map.model" not in names


def test_a_summary_compiles_no_annotation():
    """A `NamedTuple` does so for each field, in a module that has `from __future__ import annotations`."""
    run(
        "import sys, typing; typing.ForwardRef.__init__ = None; import mapksy; mapksy.load(sys.argv[1]).summary()"
    )


def test_a_map_needs_no_slow_module():
    names = imported_by("import mapksy; assert mapksy.load(sys.argv[1]).summary()")
    unused = {f"mapksy.generated.gbx.gbx_{name}" for name in ("unlimiter", "replay", "media_camera")}
    assert "mapksy.gbx._map.model" in names
    assert not {
        "dataclasses",
        "inspect",
        "json",
        "numpy",
        "zipfile",
        "mapksy.gbx._map.blocks",
        *unused,
    } & set(names)


@pytest.mark.parametrize(
    "claim",
    [
        "dataclasses.replace(DEFAULT_LIMITS, max_depth=3).max_depth == 3",
        "dataclasses.asdict(DEFAULT_LIMITS)['max_depth'] == 64",
        "DEFAULT_LIMITS == Limits() != Limits(max_depth=3)",
        "len({DEFAULT_LIMITS, Limits(), Limits.uploads()}) == 2",
        "repr(DEFAULT_LIMITS).startswith('Limits(max_file_size=')",
        "'max_count' in inspect.signature(Limits).parameters",
        "pickle.loads(pickle.dumps(Limits.uploads())) == Limits.uploads()",
        "pytest.raises(dataclasses.FrozenInstanceError, setattr, DEFAULT_LIMITS, 'max_depth', 1)",
    ],
)
def test_limits_is_a_dataclass_from_its_first_use(claim):
    modules = "dataclasses, inspect, pickle" + ", pytest" * ("pytest" in claim)
    run(f"import {modules}\nfrom mapksy._limits import DEFAULT_LIMITS, Limits\nassert {claim}")
