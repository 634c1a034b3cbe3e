"""The style rules of docs/writing-specs.md."""

import keyword
import re

import pytest
from ruamel.yaml import YAML
from ruamel.yaml.tokens import AliasToken, AnchorToken

from codegen import ksy

META = ["id", "title", "application", "file-extension", "xref", "tags", "license", "ks-version", "imports"]
META += ["encoding", "endian", "bit-endian"]
TYPE = ["meta", "doc", "doc-ref", "-", "params", "seq", "instances", "types", "enums"]
FIELD = ["id", "-orig-id", "contents", "io", "pos", "size", "size-eos", "process", "type", "encoding", "enum"]
FIELD += ["value", "repeat", "repeat-expr", "repeat-until", "valid", "if", "-", "doc", "doc-ref"]
OWN_KEYS = {"-orig-id", "-webide-representation", "-dtype", "-fast", "-role", "-string-table", "-newest"}
OWN_KEYS |= {"-webide-parse-mode", "-default", "-public-enums", "-columns", "-text", "-unseen", "-written"}
XREF = {"forensicswiki", "iso", "justsolve", "loc", "mime", "pronom", "rfc", "wikidata"}
SUMMARY = "-webide-representation"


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
    if (spec.meta.get("license"), spec.meta.get("ks-version")) != ("MIT", 0.11):
        yield "the license is MIT and the ks-version 0.11"
    if unknown := set(spec.meta.get("xref", ())) - XREF:
        yield f"xref/{unknown.pop()} is not a registry of the style guide"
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
    yield from source_faults(type_, type_.keys)
    if not type_.keys.get("doc"):
        yield f"{type_}: doc is missing"
    fields = {field.name: field for field in (*type_.seq, *type_.instances.values())}
    yield from representation_faults(type_, fields)
    if any(field.name == "class_id" for field in type_.seq[:1]) and "-orig-id" not in type_.keys:
        yield f"{type_}: a class of the game needs its -orig-id"
    for param in type_.keys.get("params", ()):
        if param["type"].endswith("[]") and not re.match(r"[usf]\d", param["type"]):
            passed = type_.find_type(param["type"].removesuffix("[]").split("::"))
            if type_ in passed.reachable() or type_ is passed:
                yield f"{type_}: the list {param['id']} can hold its owner, and the Web IDE follows it forever"
    for name in type_.keys.get("enums", ()):
        everything = str([one.keys for one in {type_.spec, *ksy.all_specs()} if one.game == type_.spec.game])
        if not re.search(rf"'enum': '(\w+::)*{name}'|\b{name}::|`{name}`", everything):
            yield f"{type_}: nothing uses the enum {name}"
    for field in fields.values():
        yield from field_faults(field, fields)


def representation_faults(type_, fields):
    for name, style in re.findall(r"\{(\w+)[\w.]*(:\w+)?", type_.keys.get(SUMMARY, "")):
        field = fields.get(name)
        if field is None:
            if name not in type_.params:
                yield f"{type_}: {SUMMARY} shows {name}, which is not a field"
        elif field.keys.get("-webide-parse-mode", "lazy" if "pos" in field.keys else "eager") == "lazy":
            yield f"{type_}: {SUMMARY} shows {name}, which the Web IDE has not read yet"
        elif is_number(field) and "enum" not in field.keys and (not style or "repeat" in field.keys):
            yield f"{type_}: {SUMMARY} needs a single number with :dec or :hex for {name}"


def source_faults(where, keys):
    refs = keys.get("doc-ref", [])
    for ref in [refs] if isinstance(refs, str) else refs:
        if not ref.startswith("https://") or re.search(r"github\.com/.*/(blob|tree)/(?![0-9a-f]{7})", ref):
            yield f"{where}: a doc-ref is a URL, and one to source code is pinned to a commit"


def namesake_faults(specs):
    """The Web IDE finds a type's keys by its bare name, across all imported specs."""
    first = {}
    for type_ in (one for spec in specs for one in spec.root.walk()):
        other = first.setdefault((type_.spec.game, type_.name), type_)
        if other.keys.get(SUMMARY) != type_.keys.get(SUMMARY):
            yield f"{type_} and {other} have one name but not one {SUMMARY}"


def is_number(field):
    return all(isinstance(kind, ksy.Number) for kind in field.cases.values())


def field_faults(field, fields):
    keys = field.keys
    yield from order_faults(field, keys, FIELD)
    yield from source_faults(field, keys)
    is_stored = field in field.owner.seq
    others = str([one.keys for one in fields.values() if one is not field])
    if is_stored and field.name.startswith(("len_", "num_", "ofs_")) and field.name not in others:
        yield f"{field}: its prefix says that it measures a field, but none uses it"
    is_choice = is_stored and is_number(field) and re.search(r"(^|_)(kind|type|mode|direction)$", field.name)
    if is_choice and not {"enum", "doc"} & set(keys):
        yield f"{field}: a choice needs an enum, or a doc that says what is known"
    if (on := fields.get(field.switch_on)) and on.keys.get("type") == "u4" and "enum" not in on.keys:
        yield f"{field}: Java cannot switch on a u4; cast it with .as<s4>"
    if "_index" in str(keys.get("repeat-until")):
        yield f"{field}: _index in repeat-until is one higher in JavaScript than in Python"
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


def test_namesakes_read_alike():
    assert list(namesake_faults(ksy.all_specs())) == []


def test_the_rules_catch_what_breaks_the_web_ide_or_a_port(tmp_path):
    path = tmp_path / "hasty.ksy"
    path.write_text(
        """
meta: {id: hasty, xref: {blog: 1}, license: GPL-3.0, endian: le}
doc-ref: https://github.com/someone/something/blob/main/reader.c
-webide-representation: '{class_id} {later} {nothing}'
seq:
  - {id: class_id, type: u4}
  - {id: mode, type: u1}
  - {id: len_nothing, type: u1}
  - {id: some, type: u1, repeat: until, repeat-until: _index == 2}
  - {id: body, type: {switch-on: class_id, cases: {1: row(rows)}}}
instances: {later: {pos: 0, type: row(rows)}}
types:
  row:
    params: [{id: siblings, type: 'row[]'}]
    types: {row: {-webide-representation: other}}
  cell:
    params: [{id: siblings, type: 'cell[]'}]
enums: {spare: {0: none}}
"""
    )
    spec = ksy.load(path)
    faults = "\n".join([*spec_faults(spec), *namesake_faults([spec])])
    expected = ["xref/blog", "license is MIT", "pinned", ":hex for class_id", "not read yet", "not a field"]
    expected += [
        "-orig-id",
        "needs an enum",
        "measures",
        "Java cannot",
        "one higher",
        "forever",
        "enum spare",
        "one name",
    ]
    assert [words for words in expected if words not in faults] == []
