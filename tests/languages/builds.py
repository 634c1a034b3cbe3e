"""Builds a bundle, and a program over it, in each language. `build/languages/` keeps what has not changed."""

import fcntl
import hashlib
import importlib
import os
import shutil
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import pytest

from codegen import ksy
from tests.languages import trees
from tests.support import ROOT, make_parsers, missing

HERE = Path(__file__).parent
CACHE = ROOT / "build" / "languages"
BUNDLES = {path.stem: path for path in sorted((ROOT / "generated" / "specs").glob("*.ksy"))}


def lower_camel(name):
    return name[0] + ksy.camel(name)[1:]


@dataclass(frozen=True)
class Language:
    """The commands run in one folder, which holds the parser and the runtime, and after `library` a program too."""

    run: str
    spell: Callable[[str], str] = str
    library: str = ""
    link: str = ""


JAVAC = "javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -d ."
GO_ROOT = 'package main\nimport "example/mapksy"\nvar root = mapksy.New{root}()\n'
LANGUAGES = {
    "javascript": Language("node {name}.js", lower_camel),
    "java": Language(
        "java -XX:TieredStopAtLevel=1 {Name}", lower_camel, f"{JAVAC} *.java", f"{JAVAC} {{Name}}.java"
    ),
    "csharp": Language(
        "mono {Name}.exe",
        ksy.camel,
        "mcs -target:library -out:parser.dll *.cs",
        "mcs -r:parser.dll {Name}.cs",
    ),
    "cpp_stl": Language(
        "./{name}", str, "g++ -std=c++11 -I. -c *.cpp", "g++ -std=c++17 -I. -o {name} {name}.cpp *.o -lz"
    ),
    "go": Language("./{name}", ksy.camel, "go build ./mapksy", "go build -o {name} *.go"),
    "ruby": Language("ruby -I. {name}.rb"),
    "php": Language("php -d memory_limit=-1 {name}.php", lower_camel),
    "lua": Language("lua5.4 {name}.lua"),
}


def files_in(folder, pattern="**/*"):
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in paths}


def runtime(target):
    """A stand-in of our own, where PyPI, npm and Debian lack the official runtime; and the class for `process: lzo`."""
    return files_in(HERE / target / "runtime") | files_in(HERE / target, "[Ll]zo.*")


def build(folder, inputs, prepare, sources, command):
    """Unless all is as it was last time: has `prepare` make the folder, adds `sources` and runs `command` there."""
    digest = hashlib.sha256(repr((inputs, sources, command)).encode()).hexdigest()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_suffix(".digest").open("a+") as stamp:
        fcntl.flock(stamp, fcntl.LOCK_EX)  # Another process may be making the same build.
        stamp.seek(0)
        if stamp.read() == digest:
            return digest
        stamp.truncate(0)
        if folder.exists():
            shutil.rmtree(folder)
        prepare(folder)
        for path, content in sources.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        done = subprocess.run(command, shell=True, cwd=folder, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, (done.stdout + done.stderr)[:8000]
        stamp.write(digest)
    return digest


def library(target, bundle, command=""):
    """The folder of the bundle's parser, and the digest of all that went into it."""

    def generate(folder):
        done = make_parsers(TARGET=target, SPECS=bundle, OUT=folder)
        assert done.returncode == 0, done.stderr

    files = (BUNDLES[bundle], ROOT / "codegen" / "make-parsers.js", ROOT / "codegen" / "package-lock.json")
    files += tuple(ROOT.glob(f"codegen/targets/{target}.js"))
    inputs = [path.read_bytes() for path in (*files, *ROOT.glob(f"examples/{target}/[Ll]zo.*"))]
    folder = CACHE / target / bundle / "library"
    return folder, build(folder, inputs, generate, runtime(target), command)


class Program:
    def __init__(self, target, bundle, name, sources):
        language = LANGUAGES[target]
        run, link = (text.format(name=name, Name=name.title()) for text in (language.run, language.link))
        for tool in (*link.split()[:1], run.split()[0]):
            if not tool.startswith("./") and not shutil.which(tool):
                missing(f"needs {tool}; .ci/run names the packages")
        parser, digest = library(target, bundle, language.library)
        self.command, self.folder = run.split(), parser.with_name(name)
        build(self.folder, digest, partial(shutil.copytree, parser), sources, link)

    def __call__(self, *arguments):
        environment = os.environ | {"NODE_PATH": str(ROOT / "codegen" / "node_modules"), "LC_ALL": "C.UTF-8"}
        command = [*self.command, *arguments]
        return subprocess.run(
            command, cwd=self.folder, env=environment, capture_output=True, encoding="utf-8", errors="replace"
        )


@cache
def python_parser(bundle):
    """The compiler's own Python for the bundle, on the official runtime."""
    folder, _ = library("python", bundle)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        return getattr(importlib.import_module(bundle), ksy.camel(bundle))


@cache
def dump_program(target, bundle):
    spec = ksy.load(BUNDLES[bundle])
    sources = files_in(HERE / target, "[Dd]ump.*")
    sources[Path("table.txt")] = trees.table(spec, LANGUAGES[target].spell).encode()
    if target == "cpp_stl":
        sources[Path("parser.h")] = f'#include "{bundle}.h"\nusing root_t = {bundle}_t;\n'.encode()
        sources[Path("types.inc")] = "".join(map(cpp_type, spec.root.walk())).encode()
    if target == "go":
        sources[Path("root.go")] = GO_ROOT.format(root=ksy.camel(bundle)).encode()
    return Program(target, bundle, "dump", sources)


@cache
def example_program(target, name="blocks"):
    folder = ROOT / "examples" / target
    sources = files_in(folder, f"{name}.*") | files_in(folder, f"{name.title()}.*")
    return Program(target, "gbx_lzo", name, sources)


def cpp_type(type_):
    name = "::".join(f"{part}_t" for part in type_.path)
    shown = " ".join(f"GUARDED({cpp_member(field)})" for field in trees.members(type_))
    return f'TYPE({name}, "{trees.class_name(type_)}", {trees.most(type_)}, {shown})\n'


def cpp_member(field):
    """C++ has a flag for what is absent. What no case of a switch takes lies in a member of its own."""
    if field.switch_on and field.cases.get("_") == "bytes":
        return f"OR_BYTES({field.name})"
    return f"{'UNLESS_NULL' if 'if' in field.keys else 'ALWAYS'}({field.name})"
