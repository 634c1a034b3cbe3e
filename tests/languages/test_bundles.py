"""Each bundle reads alike in Python and eight other languages: every field and instance, resolved names too."""

import pytest

from codegen import ksy
from tests.gbx import maps
from tests.languages import builds, inputs, trees
from tests.support import CORPUS, SAMPLES, corpus_path
from tests.teeworlds.test_layouts import everything


def pytest_generate_tests(metafunc):
    if "path" in metafunc.fixturenames:
        cases = inputs.cases(metafunc.config.getoption("--whole-corpus"))
        metafunc.parametrize("bundle, path", cases, ids=[f"{bundle}-{path.name}" for bundle, path in cases])


def differences(bundle, file, root):
    ours = trees.python_lines(ksy.load(builds.BUNDLES[bundle]), root)
    for target in builds.LANGUAGES:
        done = builds.dump_program(target, bundle)("table.txt", file)
        if done.returncode:
            yield f"{target} ends with status {done.returncode}: {done.stderr[:500]}"
        elif fault := trees.first_difference(ours, done.stdout.splitlines(), target):
            yield fault


def check(bundle, path, folder):
    file = inputs.prepared(bundle, path, folder)
    found = list(differences(bundle, file, builds.python_parser(bundle).from_bytes(file.read_bytes())))
    assert not found, "\n".join(found)


@pytest.mark.parametrize("bundle", builds.BUNDLES)
@pytest.mark.parametrize("target", builds.LANGUAGES)
def test_builds(target, bundle):
    """These come first, so that the workers share the compiling and a compiler's complaint has a test of its own."""
    assert (builds.dump_program(target, bundle).folder / "table.txt").exists()


def test_agrees_with_python(bundle, path, tmp_path):
    if path.is_relative_to(CORPUS):
        corpus_path(path.parent.name)
    check(bundle, path, tmp_path)


@pytest.mark.parametrize(
    "bundle, make",
    [("gbx", maps.modern), ("gbx", maps.forever), ("teeworlds", lambda: everything().build())],
    ids=["gbx-modern", "gbx-forever", "teeworlds-everything"],
)
def test_agrees_on_what_real_files_lack(bundle, make, tmp_path):
    (tmp_path / "made").write_bytes(make())
    check(bundle, tmp_path / "made", tmp_path / "prepared")


def test_the_comparison_sees_one_wrong_letter():
    file = SAMPLES / "tower.cmap"
    root = builds.python_parser("cmap").from_bytes(file.read_bytes())
    root.name = root.name[:-1] + b"?"
    found = list(differences("cmap", file, root))
    assert [line.partition(":")[0] for line in found] == ["cmap.name"] * len(builds.LANGUAGES)
