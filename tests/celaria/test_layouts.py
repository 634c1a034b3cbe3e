"""Every version and kind of entity, on bytes written out here."""

import math
from struct import pack

import pytest

import mapksy
from mapksy import celaria

LAYOUTS = [("cmap", version) for version in range(4)] + [("ecmap", version) for version in range(5)]


def build(format, version):
    """A file with one entity of each kind that the version has, and the same as models."""
    is_integer = version <= (1 if format == "cmap" else 3)

    def lengths(*values):
        if is_integer:
            return pack(f"<{len(values)}i", *(round(value * 10) for value in values))
        return pack(f"<{len(values)}d", *values)

    extra = b"\x01" if version == 0 else b""
    low = -7.5 if version == 0 or not is_integer else 7.5
    entities = [
        (
            b"\x00\x03" + extra + lengths(-1.5, 2, 3, 4, 5, 6.5) + pack("<f", 90),
            celaria.Block((-1.5, 2, 3), (4, 5, 6.5), 90, "speed"),
        ),
        (
            b"\x00\x05" + extra + lengths(1, 1, 1, 2, 2, 2) + pack("<f", 0) + b"\x07",
            celaria.Block((1, 1, 1), (2, 2, 2), block_type="checkpoint", checkpoint_id=7),
        ),
        (b"\x01" + lengths(9, -8, low), celaria.Sphere((9, -8, low))),
        (b"\x02\x00" + lengths(0.1, 0.2, low) + pack("<f", -45), celaria.PlayerStart((0.1, 0.2, low), -45)),
        (
            b"\x80\x0c" + lengths(1, 2, 3, 4, 5, 6) + pack("<f", 1.5),
            celaria.Empty((1, 2, 3), (4, 5, 6), 1.5, 12),
        ),
    ]
    if version >= (2 if format == "cmap" else 3):
        entities += [
            (
                b"\x03\x00" + lengths(1, 2, 3, 30, 10) + pack("<f", 5),
                celaria.BarrierWall((1, 2, 3), (30, 10), 5),
            ),
            (
                b"\x04\x00" + lengths(4, 5, 6, 20, 40) + pack("<f", 6),
                celaria.BarrierFloor((4, 5, 6), (20, 40), 6),
            ),
        ]
    data = (b"celaria_map" if format == "cmap" else b"celaria_edi") + bytes([version]) + b"\x05H\xc3\xa9ll"
    data += b"\x01" * (format == "ecmap" and version >= 2) + b"\x01" + b"\x00" * (version == 0)
    if format == "cmap":
        data += b"\x02" + pack("<8I", 60, 120, 66, 132, 72, 144, 78, 156)
    data += pack("<2f6dI", 12.5, -30, 1, 2, 3, 4, 5, 6, len(entities))
    return data + b"".join(stored for stored, _ in entities), [model for _, model in entities]


@pytest.mark.parametrize(("format", "version"), LAYOUTS)
def test_reading(format, version):
    data, entities = build(format, version)
    m = mapksy.load(data)
    assert (m.format, m.version, m.name, m.mode) == (format, version, "Héll", "time_trial")
    assert (m.sun_horizontal, m.sun_vertical, m.camera_from, m.camera_to) == (12.5, -30, (1, 2, 3), (4, 5, 6))
    assert m.ticks_per_second == (60 if version == 0 else 100)
    if format == "cmap":
        assert (m.medal_ticks.platin, m.medal_ticks.bronze) == ([60, 120], [78, 156])
    else:
        assert m.medal_ticks is None
    assert [one.to_dict() for one in m.entities] == [one.to_dict() for one in entities]
    assert (m.entities[0].position, m.entities[0].scale) == ((-1.5, 2, 3), (4, 5, 6.5))
    assert m.to_bytes() == data


@pytest.mark.parametrize(("format", "version"), LAYOUTS)
def test_a_new_map_gives_those_bytes(format, version):
    data, entities = build(format, version)
    m = celaria.Map("Héll", format=format, version=version)
    m.sun_horizontal, m.sun_vertical, m.camera_from, m.camera_to = 12.5, -30, (1, 2, 3), (4, 5, 6)
    if ticks := m.medal_ticks:
        ticks.platin, ticks.gold, ticks.silver, ticks.bronze = [60, 120], [66, 132], [72, 144], [78, 156]
    m.entities.extend(entities)
    assert m.to_bytes() == data


@pytest.mark.parametrize(("format", "version"), LAYOUTS)
def test_javascript_agrees(format, version, javascript):
    data, _ = build(format, version)
    assert javascript(type(mapksy.load(data).raw), data) == []


def test_a_cut_names_the_field_and_offset():
    data, _ = build("cmap", 2)
    with pytest.raises(mapksy.ParseError) as caught:
        mapksy.load(data[:-1])
    error = caught.value
    assert (error.field, error.offset, error.stream) == (
        "scene.entities[6].rotation_z",
        len(data) - 4,
        "the file",
    )


@pytest.mark.parametrize(("kind", "version"), [(9, 2), (3, 1)])
def test_an_unknown_kind_is_an_error(kind, version):
    data = bytearray(build("cmap", version)[0])
    data[112] = kind
    with pytest.raises(mapksy.ParseError, match=rf"{kind} is not a value.*entities\[0\].kind, offset 112"):
        mapksy.load(data)


def test_what_we_do_not_know_survives():
    data = bytearray(build("cmap", 2)[0] + b"tail")
    data[13:15], data[18], data[113] = b"\xff\xfe", 9, 77
    data[162:166] = b"\x01\x00\x80\x7f"  # A signalling NaN.
    m = mapksy.load(data)
    assert (m.name, m.mode, m.entities[0].block_type) == ("\ufffd\ufffd\ufffdll", 9, 77)
    assert math.isnan(m.entities[0].rotation_z)
    assert {"trailing-bytes", "unknown-block-type", "not-finite"} <= {finding.code for finding in m.check()}
    assert m.to_bytes() == data
