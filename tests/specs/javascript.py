"""Compares generated Python with generated JavaScript, field by field, both on their stock runtimes.

Every field and instance is compared, lazy ones too. Two kinds of bulk data are compared by SHA-1:

- bytes longer than `MANY_BYTES`;
- a lazy list of more than `HEAD` records of a `-dtype` type, such as a layer's tiles. JavaScript parses every
  record, and hashes each of their numbers as a column. The stock Python parser gives the count and the first
  `HEAD` records, which are compared like any others. Python's columns come from the same stream through the
  spec's generated dtype, since parsing the corpus's 300 million tiles one by one would take it half an hour.
"""

import base64
import json
import math
import os
import subprocess
from functools import reduce
from hashlib import sha1
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import numpy as np

from codegen import ksy
from codegen.compiler import compile_specs
from mapksy import ParseError
from mapksy._kaitai.tracing import FAULTS
from mapksy._kaitai.tree import dtype, paused_collector

HEAD = 64
MANY_BYTES = 1 << 16


def camel(name):
    return name[0] + ksy.camel(name)[1:]


def columns_of(records, path=""):
    """Each number of a record: its path in JavaScript, and its values in all records."""
    if records.ndim > 1:
        for index in range(records.shape[1]):
            yield from columns_of(records[:, index], f"{path}[{index}]")
    elif records.dtype.names:
        for name in records.dtype.names:
            yield from columns_of(records[name], f"{path}.{camel(name)}")
    else:
        yield path, records


def layout_for_node(cls):
    layout = {"names": list(map(camel, names_of(cls._ksy))), "views": len(cls._ksy.views)}
    if cls._ksy.dtype and names_of(cls._ksy) == cls._ksy.fields:
        columns = [[path, one.dtype.str[1:]] for path, one in columns_of(np.zeros(0, dtype(cls)))]
        if not any(code.startswith("f") for _, code in columns):  # JavaScript does not keep a NaN's bits.
            layout["columns"] = columns
    return layout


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
            table.append([path, layout_for_node(cls)])
        (folder / "names.json").write_text(
            json.dumps({"types": table, "head": HEAD, "manyBytes": MANY_BYTES})
        )
        self.node = subprocess.Popen(
            ["node", "--max-semi-space-size=256", str(Path(__file__).with_name("read_tree.js")), str(folder)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"NODE_PATH": str(ksy.ROOT / "codegen" / "node_modules")},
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
            if isinstance(other, dict) and "columns" in other:
                yield from record_differences(ours, name, other, f"{path}.{name}")
                continue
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


def record_differences(node, name, theirs, path):
    counts = []

    def shortened(_stream, count):
        counts.append(count)
        return range(min(count, HEAD))

    with patch("mapksy._kaitai.runtime.counted", shortened):
        head = getattr(node, name)
    yield from differences([counts[0], head], [theirs["count"], theirs["head"]], path)
    stream = head[0]._io
    stream.seek(0)
    records = np.frombuffer(stream.read_bytes_full(), dtype(type(head[0])), counts[0])
    for (column, values), digest in zip(columns_of(records), theirs["columns"], strict=True):
        if sha1(np.ascontiguousarray(values, values.dtype.newbyteorder("="))).hexdigest() != digest:
            yield f"{path}[]{column}: the values differ"


def same(ours, theirs):
    if isinstance(ours, bytes) and len(ours) > MANY_BYTES:
        return f"sha1:{sha1(ours).hexdigest()}" == theirs
    if isinstance(ours, bytes):
        return base64.b64encode(ours).decode() == theirs
    if isinstance(ours, str):  # JavaScript may drop a byte order mark.
        return theirs in (ours, ours.removeprefix("\ufeff"))
    if isinstance(ours, float) and not math.isfinite(ours):
        return json.dumps(ours) == theirs
    if isinstance(ours, int | float) and abs(ours) > 2**53:  # JavaScript's numbers are doubles.
        return isinstance(theirs, int | float) and float(ours) == float(theirs)
    return ours == theirs
