"""Style rules for the bundles, one for each cause of a failed build or a wrong value in some target.

They need no compiler. `make test-languages` builds the parsers, and finds what these rules cannot see.
"""

import re

import pytest

from codegen import bundle, ksy

FOR_GO_AND_RUST = ("cmap", "ecmap", "gdplace")
GO_KEYWORDS = {"chan", "default", "defer", "func", "go", "interface", "map", "range", "select", "type", "var"}


def expressions(field):
    texts = [
        field.expression(key) for key in ("io", "pos", "size", "value", "repeat-expr", "repeat-until", "if")
    ]
    return [text for text in (*texts, field.switch_on, *arguments(field)) if text]


def arguments(field):
    return [text for kind in field.cases.values() if isinstance(kind, ksy.Use) for text in kind.args]


def number_types(field):
    """Nothing for a field that may hold more than one plain number."""
    is_plain = all(isinstance(kind, ksy.Number) for kind in field.cases.values())
    return (
        {kind.name for kind in field.cases.values()}
        if is_plain and not {"repeat", "enum"} & set(field.keys)
        else set()
    )


def cpp_faults(field):
    byte_arrays = [
        one.name for one in field.owner.fields if one.is_sized and not {"type", "repeat"} & set(one.keys)
    ]
    for name in byte_arrays:
        if any(re.search(rf"(?<![.\w]){name}\[[^]]*\](?! & 0xff\b)", text) for text in expressions(field)):
            yield f"{field}: a byte of {name} is signed in C++; mask it with & 0xff"


def csharp_faults(field):
    owner = field.owner
    taken = [owner.name, *owner.types, *owner.keys.get("enums", ())]
    if ksy.camel(field.name) in map(ksy.camel, taken):
        yield f"{field}: C# cannot have a member with the name of its class, or of a type or enum in it"
    value = field.expression("value")
    if value and "enum" in field.keys and not re.fullmatch(r"(?s)[\w.]+|\(.*\)\.as<\w+>", value):
        yield f"{field}: C# needs a cast around a number that is computed for an enum"
    for name in (one.name for one in owner.fields if "if" in one.keys and number_types(one)):
        is_whole = name in (field.expression("size"), field.expression("pos"), *arguments(field))
        is_part = any(f"[{name}]" in text for text in expressions(field))
        is_branch = re.search(rf"\? {name} :", field.expression("repeat-expr") or "")
        if is_whole or is_part or is_branch:
            yield f"{field}: {name} is nullable in C#; cast it"


def go_and_rust_faults(field):
    if (field.name in GO_KEYWORDS and "value" in field.keys) or GO_KEYWORDS & set(field.owner.params):
        yield f"{field}: a keyword of Go is the name of a value instance or a parameter"
    if len(number_types(field)) > 1:
        yield f"{field}: Go and Rust cannot switch between types of number"
    for text in expressions(field):
        branches = [one.strip(" ()") for one in re.findall(r"[?:] ([^?:]+?)(?= :|$)", text)]
        stored = {
            kind for one in branches if (other := field.owner.find(one)) for kind in number_types(other)
        }
        if len(stored) > 1 or any("_io." in one and ".as<" not in one for one in branches):
            yield f"{field}: Go needs the branches of a ternary cast to one type of number"


def faults(spec, rules):
    return [
        fault
        for type_ in spec.root.walk()
        for field in type_.fields
        for rule in rules
        for fault in rule(field)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(bundle.FOLDER.glob("*.ksy")), ids=lambda path: path.stem)
def test_bundle(path):
    rules = [cpp_faults, csharp_faults] + [go_and_rust_faults] * (path.stem in FOR_GO_AND_RUST)
    assert faults(ksy.load(path), rules) == []


@pytest.mark.parametrize(
    "member, words",
    [
        ("a: {value: 'data[0] ^ 128'}", "signed in C++"),
        ("row: {value: 1}", "name of its class"),
        ("side: {value: 1}", "name of its class"),
        ("hasty: {value: 1}", "name of its class"),
        ("a: {value: always >> 2, enum: side}", "computed for an enum"),
        ("a: {pos: 0, size: maybe}", "nullable"),
        ("a: {pos: 0, type: row(maybe)}", "nullable"),
        ("a: {value: 'data[maybe] & 0xff'}", "nullable"),
        ("a: {pos: 0, type: u1, repeat: expr, repeat-expr: 'always > 0 ? maybe : 1'}", "nullable"),
        ("range: {value: 1}", "keyword of Go"),
        ("a: {pos: 0, type: {switch-on: always, cases: {0: f8, 1: s4}}}", "cannot switch"),
        ("a: {value: 'always > 0 ? maybe : always'}", "one type of number"),
        ("a: {pos: 0, size: 'always > 0 ? _io.size - 1 : 26'}", "one type of number"),
    ],
)
def test_each_rule_catches_its_cause(member, words, tmp_path):
    path = tmp_path / "hasty.ksy"
    path.write_text(
        "meta: {id: hasty, endian: le}\n"
        "seq: [{id: always, type: u1}, {id: maybe, type: u4, if: always > 0}, {id: data, size: 4}]\n"
        f"instances: {{{member}}}\n"
        "types: {row: {params: [{id: count, type: u4}]}}\n"
        "enums: {side: {0: left}}\n"
    )
    (fault,) = faults(ksy.load(path), [cpp_faults, csharp_faults, go_and_rust_faults])
    assert words in fault
