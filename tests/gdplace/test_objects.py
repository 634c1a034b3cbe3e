"""The 26 bytes, base 126 and the matrix."""

import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mapksy
from mapksy.gdplace import Color, GDObject, _base126, decode_object, encode_object
from tests.gdplace.records import base126, packed

EXAMPLE = "\fhv5\bB+25&b.yg\x01i#5\x1c\x15N[\x17\b\x0f \t\x10/F"
any_bytes = st.builds(
    lambda zeros, rest: (bytes(zeros) + rest)[:26], st.integers(0, 26), st.binary(min_size=26, max_size=26)
)


def test_the_published_example():
    obj = decode_object(EXAMPLE)
    assert obj == GDObject(1601, 3019, 1427, x_angle=33, y_angle=51, z_layer=3)
    matrix = (-0.9659258262890682, 0.258819045102521, -0.25881904510252063, -0.9659258262890683)
    assert (obj.ix, obj.iy, obj.jx, obj.jy) == pytest.approx(matrix, rel=1e-12)
    assert encode_object(obj) == EXAMPLE


def test_every_field(javascript):
    data = packed(513, 1.5, -2.5, (-1, -2, 3, 4), 200, -5, (6, 7, 8, 9, 1), (10, 11, 12, 13, 2))
    obj = decode_object(base126(data))
    assert obj.to_dict().items() >= {"id": 513, "x": 1.5, "y": -2.5, "z_layer": 200, "z_order": -5}.items()
    assert (obj.x_scale_exp, obj.x_angle, obj.y_scale_exp, obj.y_angle) == (-1, -2, 3, 4)
    assert (obj.main_color, obj.detail_color) == (Color(6, 7, 8, 9, True), Color(10, 11, 12, 13, False))
    assert javascript(type(obj.raw), data) == []


@given(any_bytes)
def test_any_bytes_come_back(data):
    text = base126(data)
    assert encode_object(decode_object(text)) == text
    assert _base126.decode_many([text, EXAMPLE], 26)[0].tobytes() == data


@given(
    st.integers(0, 31),
    st.text(st.characters(max_codepoint=128), min_size=31, max_size=31),
    st.integers(24, 31),
)
def test_bulk_and_single_decoding_refuse_alike(zeros, digits, length):
    text = ("\0" * zeros + digits)[:length]
    try:
        single = _base126.decode(text, 26)
    except _base126.BadText:
        with pytest.raises(_base126.BadText):
            _base126.decode_many([text], 26)
    else:
        assert _base126.decode_many([text], 26).tobytes() == single


@pytest.mark.parametrize(
    ("text", "words", "offset"),
    [
        ("", "decodes to 0", 0),
        (EXAMPLE[2:], "decodes to 25", 0),
        ("\0" + EXAMPLE, "decodes to 27", 0),
        ("}" * 30, "decodes to 27", 0),
        (EXAMPLE * 1000, "30,000 characters", 0),
        (EXAMPLE.replace("B", "~"), "not a base 126 digit", 5),
        (EXAMPLE.replace("B", "é"), "not a base 126 digit", 5),
    ],
)
def test_bad_text(text, words, offset):
    with pytest.raises(mapksy.ParseError, match=words) as caught:
        decode_object(text)
    assert caught.value.offset == offset


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"id": 65536}, "id"),
        ({"x": 1e39}, "x"),
        ({"x_angle": 1.5}, "x_angle"),
        ({"z_order": None}, "z_order"),
        ({"main_color": (0, 256, 0)}, "main_color.g"),
        ({"detail_color": "red"}, "detail_color.r"),
        ({"detail_color": {"blending": "no"}}, "detail_color.blending"),
        ({"main_color": (10, 20)}, "main_color"),
    ],
)
def test_what_does_not_fit_is_named(fields, name):
    with pytest.raises(mapksy.WriteError) as caught:
        encode_object(GDObject(**{"id": 1, "x": 0, "y": 0} | fields))
    assert caught.value.field == name


def test_objects_are_values():
    obj = GDObject(1, 0.1, 0)
    other = copy.copy(obj)
    assert obj == other == decode_object(encode_object(obj))
    other.main_color.r = 0
    assert obj != other and obj.main_color.r == obj.detail_color.r == 255
