"""`make parsers`, as its page describes it."""

import pytest

from tests.support import make_parsers

pytestmark = pytest.mark.slow


def written(folder, **variables):
    done = make_parsers(OUT=folder, **variables)
    assert done.returncode == 0, done.stderr
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def test_it_needs_no_python(tmp_path):
    done = make_parsers(
        TARGET="lua", SPECS="cmap", OUT=tmp_path, READY="no-venv", PYTHON="false", BIN="nowhere"
    )
    assert done.stdout.endswith(f"Wrote 1 lua file to {tmp_path}\n"), done.stderr


def test_a_spec_comes_with_its_imports(tmp_path):
    assert sorted(written(tmp_path, TARGET="ruby", SPECS="celaria_cmap gdplace")) == [
        "celaria_cmap.rb",
        "celaria_scene.rb",
        "gdplace.rb",
    ]


@pytest.mark.parametrize(
    "target, package, file, line",
    [
        ("java", "org.example.maps", "org/example/maps/CelariaCmap.java", "package org.example.maps;"),
        ("csharp", "Example.Maps", "CelariaCmap.cs", "namespace Example.Maps"),
        ("cpp_stl", "example::maps", "celaria_cmap.h", "    namespace maps {"),
        ("php", "Example\\Maps", "CelariaCmap.php", "namespace Example\\Maps {"),
        ("python", "example.maps", "celaria_cmap.py", "from example.maps import celaria_scene"),
        ("go", "maps", "maps/cmap.go", "package maps"),
    ],
)
def test_a_package(target, package, file, line, tmp_path):
    spec = "cmap" if target == "go" else "celaria_cmap"
    assert line in written(tmp_path, TARGET=target, PACKAGE=package, SPECS=spec)[file].splitlines()


def test_go_gets_a_package_and_every_bundle(tmp_path):
    names = (
        "cmap",
        "ecmap",
        "gbx",
        "gbx_lzo",
        "gdplace",
        "gdplace_object",
        "gdplace_objects",
        "lzo",
        "teeworlds",
    )
    assert sorted(written(tmp_path, TARGET="go")) == [f"mapksy/{name}.go" for name in names]


@pytest.mark.parametrize(
    "variables, words",
    [
        ({"TARGET": "cobol"}, "one of construct, cpp_stl"),
        ({"TARGET": "perl"}, "ignores `params`"),
        ({"TARGET": "perl", "SPECS": "cmap"}, "wrong values"),
        ({"TARGET": "construct"}, "ignores `params`"),
        ({"TARGET": "rust", "SPECS": "cmap gbx"}, "gbx does not build in rust"),
        ({"TARGET": "csharp", "SPECS": "gbx_header"}, "a member with the name of its class"),
        ({"TARGET": "ruby", "PACKAGE": "Maps"}, "ruby takes no PACKAGE"),
        ({"TARGET": "java", "PACKAGE": "my maps"}, "not the name of a package"),
        ({"TARGET": "java", "PACKAGE": "my::maps"}, "not the name of a package"),
        ({"TARGET": "java", "SPECS": "gbz"}, "no spec gbz"),
    ],
)
def test_wrong_usage(variables, words, tmp_path):
    done = make_parsers(OUT=tmp_path, **variables)
    assert done.returncode and words in done.stderr
    assert list(tmp_path.iterdir()) == []
