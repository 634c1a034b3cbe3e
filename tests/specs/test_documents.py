"""A reader of the five format documents (in ../shared/specs) can find each of their names in our specs."""

import html
import re

import pytest

from codegen import ksy, reference
from tests.support import CORPUS, missing

CHALLENGE = "CGameCtnChallenge.chunkl"


def document(name):
    path = CORPUS.parent / "specs" / name
    if not path.exists():
        missing("the format documents (../shared/specs) are not here")
    return path.read_text(encoding="utf-8")


def types_of(game):
    return [type_ for spec in ksy.all_specs() if spec.game == game for type_ in spec.root.walk()]


def original_names(types):
    """The `-orig-id` of these types, of their fields and of their enums' members."""
    holders = [type_.keys for type_ in types] + [field.keys for type_ in types for field in type_.fields]
    holders += [
        one for type_ in types for enum in type_.keys.get("enums", {}).values() for one in enum.values()
    ]
    return {
        name for keys in holders if isinstance(keys, dict) for name in ksy.as_list(keys.get("-orig-id", []))
    }


def not_in_reference(names, pattern):
    text = "".join(path.read_text(encoding="utf-8") for path in reference.REFERENCE.glob(pattern))
    return {name for name in names if not re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)}


def sections():
    """The first line and the field names of each chunk, archive and enum of the GBX document."""
    for section in re.split(r"\n(?=\S)", re.sub(r" *//.*", "", document(CHALLENGE))):
        head, *lines = section.strip().split("\n")
        pattern = r" +([A-Z]\w*)" if head.startswith("enum") else r" +(?!if |throw)\S+ (?!U\d\d)([A-Z]\w*)"
        yield head, {found[1] for line in lines if (found := re.match(pattern, line))}


def chunk_types(head):
    """The types that read a chunk of the document, by its first line."""
    key = 0x03043000 + int(head[:5], 16)
    owners = ("chunk_table",) if "(header" in head else ("chunk", "skippable")
    spec = ksy.load(ksy.KSY / "gbx" / ("gbx_header.ksy" if "(header" in head else "gbx_map.ksy"))
    fields = [field for name in owners for field in spec.root.types[name].seq]
    return [field.cases[str(key)].type for field in fields if str(key) in field.cases]


def test_each_gbx_field_is_named_in_its_own_chunk():
    chunks = [(head, names) for head, names in sections() if head.startswith("0x") and names]
    assert len(chunks) > 30
    for head, names in chunks:
        (type_,) = chunk_types(head)
        assert names - original_names([type_, *type_.reachable()]) == set(), head


def test_every_gbx_name_is_an_orig_id_and_in_the_reference():
    text = document(CHALLENGE)
    names = {name for _, found in sections() for name in found} | set(
        re.findall(r"(?:struct:|archive) (\w+)", text)
    )
    assert {"BronzeTime", "ProbeGridBoxOld", "Gamepad", "SHeaderCommon", "Data3"} <= names
    assert names - original_names(types_of("gbx")) == set()
    assert not_in_reference(names | set(re.findall(r"(?m)^enum (\w+)", text)), "gbx*.md") == set()


def test_gbx_enums_have_the_values_of_the_document():
    enums = {
        ksy.camel(name): one for type_ in types_of("gbx") for name, one in type_.keys.get("enums", {}).items()
    }
    found = re.findall(r"(?m)^enum (\w+).*((?:\n .+)+)", document(CHALLENGE))
    assert len(found) == 3
    for name, lines in found:
        members = re.findall(r"\n (\w+)(?: = (\d+))?", lines)
        values = {int(value or position): member for position, (member, value) in enumerate(members)}
        assert {value: keys["-orig-id"] for value, keys in enums[name].items()} == values


def test_every_gbx_chunk_is_read_or_listed_as_ignored():
    heads = [head for head, _ in sections() if head.startswith("0x")]
    listed = ksy.load(ksy.KSY / "gbx" / "gbx_map.ksy").root.members("ignored_chunk").values()
    assert [0x03043000 + int(head[:5], 16) for head in heads if "ignore" in head] == list(listed)
    assert [head for head in heads if "ignore" not in head and not chunk_types(head)] == []


def test_celaria_names():
    text = html.unescape(re.sub(r"<[^>]*>", "", document("celaria.html")))
    names = set(re.findall(r"(\w+) = (?:int_|float_|string\()", text))
    assert {"previewCam_zto", "fileID", "empty_id"} <= names
    types = types_of("celaria")
    assert names - original_names(types) - {field.name for type_ in types for field in type_.seq} == set()
    assert not_in_reference(names, "celaria.md") == set()


def test_gd_place_names():
    """The two binary records are in the spec. A history's JSON has no spec, so the reference names its keys."""
    bodies = re.findall(r"(?s)type (\w+) = [^{;]*\{(.*?)\}", document("gdplace.txt"))
    records = {name: re.findall(r"(?m)^ +(\w+):", body) for name, body in bodies}
    ours = {one.keys.get("-orig-id"): [field.name for field in one.seq] for one in types_of("gdplace")}
    for name in ("GDObjectOpt", "GDColor"):
        assert ours[name] == records[name]
    assert (
        not_in_reference({*records, *(key for keys in records.values() for key in keys)}, "gdplace.md")
        == set()
    )


@pytest.mark.parametrize("name", ["#Zones", "#Entities", "#Generated", "Color TO"])
def test_ptum_names(name):
    assert name in document("ptum.txt")
    assert name in "".join(path.read_text(encoding="utf-8") for path in ksy.KSY.glob("teeworlds/*.ksy"))
    assert not_in_reference({name}, "teeworlds*.md") == set()


def test_oglr_names():
    """A text level has no spec, so only the reference can hold its names."""
    rows = re.findall(r"(?m)^\| (\w+) \| (x, .*) \|$", document("oglr.txt"))
    assert len(rows) == 3
    assert (
        not_in_reference({name for kind, rest in rows for name in (kind, *rest.split(", "))}, "oglr.md")
        == set()
    )
