"""Compares generated Python with generated JavaScript, field by field, both on their stock runtimes."""

import base64
import json
import math
import os
import subprocess
from functools import reduce
from importlib import import_module
from pathlib import Path

from mapksy import ParseError
from mapksy._core.tracing import FAULTS
from mapksy._core.tree import paused_collector
from tools import ksy
from tools.compiler import compile_specs


def names_of(layout):
    return (*layout.fields, *layout.values, *layout.views)


class JavaScript:
    """A Node process with the parsers of one game."""

    def __init__(self, game, folder):
        self.folder = folder
        specs = [ksy.load(path) for path in sorted((ksy.KSY / game).glob("*.ksy"))]
        for name, text in compile_specs(specs, "javascript").items():
            (folder / name).write_text(text, encoding="utf-8")
        table = []
        for type_ in (one for spec in specs for one in spec.root.walk()):
            path = [ksy.camel(name) for name in type_.path]
            cls = reduce(getattr, path, import_module(f"mapksy.generated.{game}.{type_.spec.id}"))
            table.append([path, [name[0] + ksy.camel(name)[1:] for name in names_of(cls._ksy)]])
        (folder / "names.json").write_text(json.dumps(table))
        self.node = subprocess.Popen(
            ["node", str(Path(__file__).with_name("read_tree.js")), str(folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"NODE_PATH": str(ksy.ROOT / "tools" / "node_modules")},
        )

    def close(self):
        self.node.communicate()

    def differences(self, cls, data):
        path = self.folder / "input.bin"
        path.write_bytes(data)
        print(json.dumps([cls.__name__, str(path)]), file=self.node.stdin, flush=True)
        with paused_collector:
            ours = cls.from_bytes(data)
            return list(differences(ours, json.loads(self.node.stdout.readline()), cls.__name__))[:10]


def differences(ours, theirs, path):
    if hasattr(ours, "_ksy") and isinstance(theirs, list):
        for name, other in zip(names_of(ours._ksy), theirs, strict=True):
            try:
                value = vars(ours).get(name) if name in ours._ksy.fields else getattr(ours, name)
            except UnicodeDecodeError:  # JavaScript replaces what is broken. The bytes are compared.
                continue
            except (ParseError, *FAULTS) as fault:
                if not isinstance(other, dict):
                    yield f"{path}.{name}: only Python fails, with {fault}"
                continue
            if value != other or isinstance(value, list):
                yield from differences(value, other, f"{path}.{name}")
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for index, (value, other) in enumerate(zip(ours, theirs, strict=True)):
            yield from differences(value, other, f"{path}[{index}]")
    elif not same(ours, theirs):
        yield f"{path}: Python has {ours!r:.80}, JavaScript {theirs!r:.80}"


def same(ours, theirs):
    if isinstance(ours, bytes):
        return base64.b64encode(ours).decode() == theirs
    if isinstance(ours, str):  # JavaScript may drop a byte order mark.
        return theirs in (ours, ours.removeprefix("\ufeff"))
    if isinstance(ours, float) and not math.isfinite(ours):
        return json.dumps(ours) == theirs
    if isinstance(ours, int | float) and abs(ours) > 2**53:  # JavaScript's numbers are doubles.
        return isinstance(theirs, int | float) and float(ours) == float(theirs)
    return ours == theirs
