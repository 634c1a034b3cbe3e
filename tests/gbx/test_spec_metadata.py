"""Script metadata in every layout, on bytes written out by hand."""

import pytest

from mapksy._errors import ParseError
from mapksy._kaitai.tree import node, parse, serialize
from mapksy.generated.gbx.gbx_script_metadata import GbxScriptMetadata

from .wire import END, chunk, f32, skippable, text, u8, u16, u32, wrapped

Kind = GbxScriptMetadata.TypeKind
VOID, BOOLEAN, INTEGER, REAL, TEXT, ARRAY, VEC2, VEC3, INT3, IDENT, INT2, STRUCT = (
    0, 1, 2, 3, 5, 7, 9, 10, 11, 13, 14, 15,
)  # fmt: skip
LAYOUTS = [2, 3, 4, 5, 6]


class Layout:
    """The pieces whose form depends on the version."""

    def __init__(self, version):
        self.version = version

    def small(self, *values):
        return u32(*values) if self.version < 3 else u8(*values)

    def count(self, number):
        if self.version < 3 or number < 128:
            return self.small(number)
        return u8(number % 128 + 128) + u16(number // 128)

    def text(self, value):
        return self.count(len(value.encode())) + value.encode()

    def struct(self, name, *members):
        fields = (text(key) + kind + (default if self.version < 6 else b"") for key, kind, default in members)
        return u8(STRUCT, len(members)) + text(name) + b"".join(fields)

    def scope(self, *variables):
        table = b""
        if self.version >= 5:
            types = sorted({kind for _, kind, _ in variables})
            table = self.count(len(types)) + b"".join(types)
            variables = [(name, self.count(types.index(kind)), value) for name, kind, value in variables]
        stored = b"".join(self.text(name) + kind + value for name, kind, value in variables)
        return table + self.count(len(variables)) + stored

    def metadata(self, *variables):
        return wrapped(chunk(0x11002000, u32(self.version), self.scope(*variables)), END)


def read(data):
    tree = parse(GbxScriptMetadata, data)
    assert serialize(tree) == data
    return tree.node.chunks


def plain(value):
    data_type = value.data_type
    kind = data_type.kind
    if kind == Kind.nothing:
        return None
    if kind == Kind.array and data_type.key_type.kind == Kind.nothing:
        return [plain(entry.value) for entry in value.entries]
    if kind == Kind.array:
        return {plain(entry.key): plain(entry.value) for entry in value.entries}
    if kind == Kind.structure:
        return {m.name.value: plain(v) for m, v in zip(data_type.members, value.members, strict=True)}
    field = getattr(value, "flag" if kind == Kind.boolean else kind.name)
    if kind in (Kind.vec2, Kind.vec3, Kind.int2, Kind.int3):
        return tuple(getattr(field, axis) for axis in "xyz"[: int(kind.name[-1])])
    return field.value if kind == Kind.text else field


def values(scope):
    return {variable.name.value: plain(variable.value) for variable in scope.variables}


def read_values(data):
    return values(read(data)[0].body.scope)


@pytest.mark.parametrize("version", LAYOUTS)
def test_simple_values(version):
    w = Layout(version)
    data = w.metadata(
        ("Void", w.small(VOID), b""),
        ("Flag", w.small(BOOLEAN), w.small(1)),
        ("Laps", w.small(INTEGER), u32(-3)),
        ("Score", w.small(INTEGER), u32(70000)),
        ("Speed", w.small(REAL), f32(1.5)),
        ("Motto", w.small(TEXT), w.text("déjà vu")),
        ("Point", w.small(VEC2), f32(1, 2)),
        ("Place", w.small(VEC3), f32(1, 2, 0.5)),
        ("Tile", w.small(INT2), u32(-1, 4)),
        ("Cell", w.small(INT3), u32(5, 6, -7)),
    )
    assert read_values(data) == {
        "Void": None,
        "Flag": 1,
        "Laps": -3,
        "Score": 70000,
        "Speed": 1.5,
        "Motto": "déjà vu",
        "Point": (1, 2),
        "Place": (1, 2, 0.5),
        "Tile": (-1, 4),
        "Cell": (5, 6, -7),
    }


@pytest.mark.parametrize("version", LAYOUTS)
def test_no_variables(version):
    assert read_values(Layout(version).metadata()) == {}


@pytest.mark.parametrize("version", LAYOUTS)
def test_lists_and_mappings(version):
    w = Layout(version)
    data = w.metadata(
        ("List", w.small(ARRAY, VOID, INTEGER), w.count(2) + u32(4, 5)),
        ("Nested", w.small(ARRAY, TEXT, ARRAY, VOID, REAL), w.count(1) + w.text("a") + w.count(1) + f32(2)),
        ("Idents", w.small(ARRAY, VOID, IDENT), w.count(0)),
    )
    assert read_values(data) == {"List": [4, 5], "Nested": {"a": [2.0]}, "Idents": []}


@pytest.mark.parametrize("version", LAYOUTS)
@pytest.mark.parametrize("size", [127, 128, 300])
def test_counts_around_the_one_byte_limit(version, size):
    w = Layout(version)
    data = w.metadata(
        ("n" * size, w.small(TEXT), w.text("t" * size)),
        ("List", w.small(ARRAY, VOID, INTEGER), w.count(size) + u32(*range(size))),
    )
    assert read_values(data) == {"n" * size: "t" * size, "List": list(range(size))}


@pytest.mark.parametrize("version", [4, 5, 6])
def test_structs(version):
    w = Layout(version)
    inner = w.struct("K_Inner", ("On", u8(BOOLEAN), u8(0)))
    outer = w.struct("K_Outer", ("Id", u8(INTEGER), u32(9)), ("Inner", inner, u8(1)))
    data = w.metadata(
        ("One", outer, u32(1) + u8(1)),
        ("Many", u8(ARRAY, VOID) + outer, w.count(2) + u32(2) + u8(0) + u32(3) + u8(1)),
        ("Empty", u8(ARRAY, VOID) + w.struct("K_Empty"), w.count(2)),
    )
    scope = read(data)[0].body.scope
    assert values(scope) == {
        "One": {"Id": 1, "Inner": {"On": 1}},
        "Many": [{"Id": 2, "Inner": {"On": 0}}, {"Id": 3, "Inner": {"On": 1}}],
        "Empty": [{}, {}],
    }
    declared = scope.variables[0].data_type
    assert declared.name.value == "K_Outer"
    if version < 6:
        assert [plain(member.default_value) for member in declared.members] == [9, {"On": 1}]


@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_variables_grouped_by_owner(version):
    w = Layout(version + 1)
    owners = text("Map") + w.scope(("Laps", w.small(INTEGER), u32(3))) + text("Challenge") + w.scope()
    body = read(wrapped(chunk(0x11001000, u32(version, 2), owners), END))[0].body
    assert {owner.name.value: values(owner.scope) for owner in body.owners} == {
        "Map": {"Laps": 3},
        "Challenge": {},
    }


def test_unknown_skippable_chunk_is_kept():
    assert read(wrapped(skippable(0x11002001, b"abc"), END))[0].body.body == b"abc"


NEWEST = Layout(6)


@pytest.mark.parametrize(
    ("field", "data"),
    [
        ("kind_not_storable", NEWEST.metadata(("A", u8(IDENT), u32(0)))),
        ("kind_not_storable", NEWEST.metadata(("A", u8(99), b""))),
        ("too_many_empty_entries", Layout(2).metadata(("A", u32(ARRAY, VOID, VOID), u32(0x7FFFFFFF)))),
        ("too_many_empty_entries", NEWEST.metadata(("A", u8(ARRAY, VOID) + NEWEST.struct("K"), u8(17)))),
        ("member_is_empty", NEWEST.metadata(("A", NEWEST.struct("K", ("M", u8(VOID), b"")), b""))),
        ("type_not_in_table", wrapped(chunk(0x11002000, u32(6), u8(1, INTEGER, 1, 1), b"A", u8(1)), END)),
        ("version", Layout(1).metadata()),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refuses(field, data):
    with pytest.raises(ParseError, match=field):
        parse(GbxScriptMetadata, data)


def test_new_tree_is_written_without_parameters():
    spec = GbxScriptMetadata
    one, zero = (node(spec.Count, low=number) for number in (1, 0))
    name = node(spec.ShortText, len_data=one, data=b"A")
    variable = node(spec.Variable, name=name, type_index=zero, value=node(spec.Value, integer=7))
    tree = parse(spec, NEWEST.metadata())
    tree.node.chunks[0].body.scope = node(
        spec.Scope,
        num_data_types=one,
        data_types=[node(spec.DataType, kind=Kind.integer)],
        num_variables=one,
        variables=[variable],
    )
    assert serialize(tree) == NEWEST.metadata(("A", u8(INTEGER), u32(7)))
