"""The corpus, the samples, Node and the command line, for all tests."""

import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "samples"
CORPUS = ROOT.parent / "shared" / "corpus"


def missing(reason):
    """What a user's machine may lack is a skip, but CI has to run everything."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def corpus_path(game, name=""):
    if not (CORPUS / game).is_dir():
        missing("the corpus of real files (../shared/corpus) is not here")
    return CORPUS / game / name


@cache
def expected(game):
    """The corpus's reference values by file name, or nothing without the corpus."""
    path = CORPUS / game / "expected.jsonl"
    rows = map(json.loads, path.read_text(encoding="utf-8").split("\n")[:-1]) if path.exists() else ()
    return {row["file"]: row for row in rows}


def each_corpus_file(game):
    """Parametrises a test by `name`. The test has to call `corpus_path(game, name)` first."""
    names = list(expected(game)) or ["no-corpus"]
    return pytest.mark.parametrize("name", [pytest.param(name, marks=pytest.mark.slow) for name in names])


def require_node():
    if (
        not shutil.which("node")
        or not (ROOT / "codegen" / "node_modules" / "kaitai-struct-compiler").is_dir()
    ):
        missing("needs Node and the Kaitai compiler, which `make generate` installs")


def make_parsers(**variables):
    require_node()
    command = ["make", "--silent", "parsers", *(f"{name}={value}" for name, value in variables.items())]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")


def run_cli(*arguments, env=None, cwd=None):
    command = [sys.executable, "-m", "mapksy", *map(str, arguments)]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {})
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment, cwd=cwd)


def strict_json(text):
    def refuse(word):
        raise ValueError(f"{word} is not JSON")

    return json.loads(text, parse_constant=refuse)
