"""One `Field` is enough to add an attribute to a block or item: `to_dict`, `columns` and `diff` follow from it."""

import pytest

import mapksy
from mapksy import gbx
from mapksy._apps.diff import gbx as diff_gbx
from mapksy._core.codecs import FLAG, Codec
from mapksy._core.field_paths import computed, path
from mapksy._core.fields import Field
from mapksy._core.models import public_properties
from mapksy._kaitai.spec_constants import bits
from mapksy.gbx._map.elements.fields import in_bits
from mapksy.generated.gbx.gbx_block import GbxBlock
from mapksy.generated.gbx.gbx_item import GbxItem
from tests.gbx.maps import modern

ITEM = path(GbxItem.ItemPlacement)
HALVES = Codec(lambda stored: stored / 2, lambda value: round(value * 2))


def set_even(item, value):
    item._node.flags = value & ~1


@pytest.fixture
def declare(monkeypatch):
    def forget_attributes():
        public_properties.cache_clear()
        diff_gbx._compared.cache_clear()

    def add(cls, field):
        field.__set_name__(cls, "novel")
        monkeypatch.setattr(cls, "novel", field, raising=False)
        forget_attributes()

    yield add
    forget_attributes()


@pytest.mark.parametrize(
    ("members", "field", "value", "dtype"),
    [
        ("blocks", Field(in_bits(bits(GbxBlock.Block, "sub_variant"))), 9, "int32"),
        ("blocks", Field(in_bits(bits(GbxBlock.Block, "is_pillar")), FLAG), True, "bool"),
        ("items", Field(ITEM.flags), 512, "int32"),
        ("items", Field(ITEM.flags, HALVES), 256.5, "float64"),
        ("items", Field(computed(lambda one: one._node.flags & ~1, ITEM.flags), write=set_even), 64, "int32"),
    ],
)
def test_a_new_field_shows_everywhere(declare, members, field, value, dtype):
    m = gbx.load(modern())
    declare(type(getattr(m, members)[1]), field)
    getattr(m, members)[1].novel, m.keep_validation = value, True
    saved = gbx.load(m.to_bytes())
    for one in (saved, m):  # The first list has not been opened, and the second has.
        column = getattr(one, members).columns()["novel"]
        assert (column[1], column.dtype) == (value, dtype)
        assert column[0] != value
        assert getattr(one, members)[1].to_dict()["novel"] == value
    assert any("novel" in str(change) for change in mapksy.diff(modern(), saved))


@pytest.mark.parametrize("cls", [gbx.Block, gbx.Item])
def test_each_field_names_the_values_that_it_reads(cls):
    """Without that, `diff` would miss a change. It reads skins and waypoints itself."""
    fields = {name: one for name in public_properties(cls) if isinstance(one := getattr(cls, name), Field)}
    assert {name for name, one in fields.items() if not one.place.sources} == {"skin", "waypoint"}
