"""The style rules of docs/writing-specs.md."""

import keyword
import re

import pytest
from ruamel.yaml import YAML
from ruamel.yaml.tokens import AliasToken, AnchorToken

from tools import ksy

META = ["id", "title", "application", "file-extension", "xref", "tags", "license", "ks-version", "imports"]
META += ["encoding", "endian"]
TYPE = ["meta", "doc", "doc-ref", "-", "params", "seq", "instances", "types", "enums"]
FIELD = ["id", "-orig-id", "contents", "io", "pos", "size", "size-eos", "process", "type", "encoding", "enum"]
FIELD += ["value", "repeat", "repeat-expr", "repeat-until", "valid", "if", "-", "doc", "doc-ref"]
OWN_KEYS = {"-orig-id", "-webide-representation", "-dtype", "-fast", "-role", "-string-table", "-newest"}
OWN_KEYS |= {"-webide-parse-mode", "-unseen"}


def order_faults(where, keys, order):
    names = ["-" if key in OWN_KEYS and key not in order else key for key in keys]
    if unknown := [name for name in names if name not in order]:
        yield f"{where}: unknown key {unknown[0]}"
    elif names != sorted(names, key=order.index):
        yield f"{where}: keys out of order"


def spec_faults(spec):
    if spec.id != spec.path.stem or not spec.id.startswith(spec.game):
        yield "meta/id is not the file's name, or does not start with the folder's"
    required = {"title", "application", "license", "ks-version", "endian"}
    for key in sorted(required - set(spec.meta)) + sorted({"doc-ref"} - set(spec.keys)):
        yield f"{key} is missing"
    if (
        spec in ksy.top_specs(ksy.all_specs())
        and spec.game != "gdplace"
        and "file-extension" not in spec.meta
    ):
        yield "nothing imports it, and it has no file-extension"
    yield from order_faults("meta", spec.meta, META)
    if any("/" in name for name in spec.meta.get("imports", [])):
        yield "imports what is not a sibling"
    if any(spec in one.closure for one in spec.imports):
        yield "has an import cycle"
    if any(
        isinstance(token, AnchorToken | AliasToken) for token in YAML().scan(spec.path.read_text("utf-8"))
    ):
        yield "uses a YAML anchor"
    for type_ in spec.root.walk():
        yield from type_faults(type_)


def type_faults(type_):
    yield from order_faults(type_, type_.keys, TYPE)
    if not type_.keys.get("doc"):
        yield f"{type_}: doc is missing"
    fields = {field.name: field for field in (*type_.seq, *type_.instances.values())}
    for name in re.findall(r"\{(\w+)", type_.keys.get("-webide-representation", "")):
        if name not in fields and name not in type_.params:
            yield f"{type_}: -webide-representation shows {name}, which is not a field"
    for field in fields.values():
        yield from field_faults(field, fields)


def field_faults(field, fields):
    keys = field.keys
    yield from order_faults(field, keys, FIELD)
    if keyword.iskeyword(field.name):
        yield f"{field}: the name is a keyword"
    if keys.get("process", "zlib") != "zlib":
        yield f"{field}: custom process"
    if isinstance(keys.get("valid"), dict) and "in-enum" in keys["valid"]:
        yield f"{field}: in-enum"
    if "contents" in keys and not field.name.startswith(("magic", "reserved")):
        yield f"{field}: a signature's name starts with magic"
    for key, prefix in (("size", "len_"), ("repeat-expr", "num_"), ("pos", "ofs_")):
        name = keys.get(key)
        if name in fields and "value" not in fields[name].keys:
            users = [one for one in fields.values() if one.keys.get(key) == name]
            if not (name == prefix + field.name or (len(users) > 1 and name.startswith(prefix))):
                yield f"{field}: its {key} should be called {prefix}{field.name}, not {name}"
    if "repeat" in keys:
        for type_ in field.types:
            if "-webide-representation" not in type_.keys:
                yield f"{field}: repeats {type_}, which has no -webide-representation"


@pytest.mark.parametrize("path", sorted(ksy.KSY.glob("*/*.ksy")), ids=lambda path: path.stem)
def test_style(path):
    assert list(spec_faults(ksy.load(path))) == []


def test_the_rules_catch_a_sloppy_spec(tmp_path):
    path = tmp_path / "sloppy.ksy"
    path.write_text(
        "meta: {id: other, endian: le}\n"
        "seq:\n"
        "  - {type: u1, id: count}\n"
        "  - {id: rows, type: row, repeat: expr, repeat-expr: count}\n"
        "types: {row: {seq: [{id: tag, contents: A}]}}\n"
    )
    faults = "\n".join(spec_faults(ksy.load(path)))
    for words in ("meta/id", "title is", "out of order", "num_rows", "-webide", "doc is missing", "magic"):
        assert words in faults
