"""What a process imports before it has read one map."""

import subprocess
import sys

from tests.support import ROOT

SAMPLE = ROOT / "samples" / "oval.Map.Gbx"


def run(code):
    done = subprocess.run([sys.executable, "-c", code, SAMPLE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def imported_by(code):
    return run(f"import sys; old = {{*sys.modules}}\n{code}\nprint(*sys.modules.keys() - old)").split()


def test_a_map_needs_no_large_library_and_no_unused_parser():
    names = imported_by("import mapksy; assert mapksy.load(sys.argv[1]).summary()")
    unused = {f"mapksy.generated.gbx.gbx_{name}" for name in ("unlimiter", "media_camera")}
    assert "mapksy.gbx._map.model" in names
    assert not {"numpy", "PIL", "pyarrow", *unused} & set(names)
