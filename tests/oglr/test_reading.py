"""The grammar, files as people save them, and what is said of broken ones."""

import codecs
import random
import subprocess
import sys

import pytest

import mapksy
from mapksy import oglr
from mapksy.oglr import Box, Light, Sphere
from tests.support import SAMPLES

EXAMPLE = """\
// Example level file with comments
# This is a comment
Box, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, red, 0.5
Sphere, 2.0, 0.0, 0.0, 0.5, blue, 0.8
Light, 1.0, 1.0, 1.0, white, 1.0
"""
OBJECTS = [Box(0, 0, 0, 1, 1, 1, "red", 0.5), Sphere(2, 0, 0, 0.5, "blue", 0.8), Light(1, 1, 1, "white", 1)]


def each_line(change):
    return "".join(change(line) + "\n" for line in EXAMPLE.splitlines()).encode()


FORMS = {
    "plain": EXAMPLE.encode(),
    "utf-8 mark": EXAMPLE.encode("utf-8-sig"),
    "utf-16": EXAMPLE.encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + EXAMPLE.encode("utf-16-be"),
    "utf-16 without mark": EXAMPLE.encode("utf-16-le"),
    "utf-32": EXAMPLE.encode("utf-32"),
    "windows-1252": b"# caf\xe9 \x81\n" + EXAMPLE.encode("cp1252"),
    "crlf": EXAMPLE.replace("\n", "\r\n").encode(),
    "cr": EXAMPLE.replace("\n", "\r").encode(),
    "no last line end": EXAMPLE.rstrip().encode(),
    "blank lines": each_line(lambda line: f"\n \t\n  {line}  "),
    "no spaces": EXAMPLE.replace(", ", ",").encode(),
    "padded": EXAMPLE.replace(", ", "\t,\xa0 ").encode(),
    "tabs": EXAMPLE.replace(", ", "\t").encode(),
    "spaces": EXAMPLE.replace(", ", "  ").encode(),
    "capitals": EXAMPLE.upper().encode(),
    "quotes": each_line(lambda line: ",".join(f'"{cell}"' for cell in line.split(",")) + ',""'),
    "curly quotes": EXAMPLE.replace("red", "“red”").encode(),
    "single quotes": EXAMPLE.replace("red", "'red'").encode(),
    "trailing commas": each_line(lambda line: line + ", ,"),
    "trailing comments": each_line(lambda line: line + " # a, b; c"),
    "trailing slashes": each_line(lambda line: line + ",// it's 1"),
    "spreadsheet": b"sep=;\n" + each_line(lambda line: line.replace(", ", ";") + ";;") + b";;;\n",
    "other numbers": EXAMPLE.replace("0.5", "5e-1").replace("1.0", "+1").replace("0.8", ".8").encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_objects_and_its_own_bytes(form):
    level = mapksy.load(FORMS[form])
    assert (level.format, level.objects) == ("oglr", OBJECTS)
    assert level.to_bytes() == FORMS[form]
    oglr.create_object(level, "Light", 1, 2, 3, "warm white", 4)
    level.objects[0].color = "#ff0000"
    assert mapksy.load(level.to_bytes()).objects == level.objects


@pytest.mark.parametrize(
    ("line", "color"),
    [
        ("Light, 1, 1, 1, #FF8800, 1 #abc", "#FF8800"),
        ("Light 1 1 1 #f80 1", "#f80"),
        ("Light, 1, 1, 1, DarkRed, 1", "darkred"),
        ("Light\t1\t1\t1\tlight blue\t1", "light blue"),
        ("Light, 1, 1, 1, light blue, 1", "light blue"),
        ('Light, 1, 1, 1, "rgb(1, 2, 3) // ""x""", 1', 'rgb(1, 2, 3) // "x"'),
        ("Light, 1, 1, 1, 000000, 1", "000000"),
    ],
)
def test_colors(line, color):
    assert oglr.load(line.encode()).objects[0].color == color


@pytest.mark.parametrize(
    ("line", "field", "words"),
    [
        ("Sphere, 1, 2, 3, @big, red, 0", "radius", "expected a number, found 'big'"),
        ("Sphere, 1, @, 3, 4, red, 0", "y", "found nothing"),
        ("Sphere, 1, 2, 3, 4, red@", "transparency", "expected 6 values for a Sphere"),
        ("Sphere, 1, 2, 3, @red, 0", "radius", "expected 6 values for a Sphere"),
        ("Sphere, 1, 2, 3, 4, red, 0, @7", "after transparency", "found 7"),
        ("Sphere, 1,5, 2, 3, 4, red, @0", "after transparency", "decimal commas"),
        ("Sphere;@1,5;2;3;4;red;0", "x", "decimal comma"),
        ("Sphere, 1, 2, 3, 4, @5, 0", "color", "expected a color"),
        ('Sphere, 1, 2, 3, 4, @"red, 0', "color", "expected a color"),
        ('Sphere, 1, 2, 3, 4, "red"@x, 0', "transparency", "expected a separator"),
        ("Sphere, @nan, 2, 3, 4, red, 0", "x", "expected a number"),
        ("Sphere, @1_0, 2, 3, 4, red, 0", "x", "expected a number"),
        ("Sphere, @1e999, 2, 3, 4, red, 0", "x", "64-bit float"),
        ("@Spere, 1, 2, 3, 4, red, 0", "type", "expected Box, Sphere or Light, found 'Spere'"),
        ("@My first level\nLight, 1, 1, 1, red, 1", "type", "title or header row"),
        ("@type,x,y,z\nLight, 1, 1, 1, red, 1", "type", "title or header row"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_errors_give_line_field_and_offset(line, field, words, encoding):
    text = f"# déjà\r\n\r\n{line}"
    with pytest.raises(mapksy.ParseError, match=words) as caught:
        mapksy.load(text.replace("@", "").encode(encoding))
    assert caught.value.field == f"line 3, {field}"
    assert caught.value.offset == len(text.partition("@")[0].encode(encoding))


def test_a_color_in_another_encoding_is_kept_and_not_guessed():
    data = "# é\nLight, 1, 1, 1, grün, 1".encode("cp1252")
    level = mapksy.load(data)
    assert (level.objects[0].color, level.check()[0].code) == ("gr\ufffdn", "not-utf8")
    level.objects[0].x = 2.5
    assert level.to_bytes() == data.replace(b"Light, 1", b"Light, 2.5")


def test_a_number_in_another_encoding_names_the_cause():
    with pytest.raises(mapksy.ParseError, match="save the file as UTF-8") as caught:
        mapksy.load("Light, 1, 1, 1, red, ½".encode("cp1252"))
    assert (caught.value.field, caught.value.offset) == ("line 1, intensity", 21)


def test_broken_utf16_is_located():
    with pytest.raises(mapksy.ParseError, match="UTF-16") as caught:
        mapksy.load(FORMS["utf-16"][:-1])
    assert (caught.value.field, caught.value.offset) == ("line 5", len(FORMS["utf-16"]) - 2)


@pytest.mark.parametrize("data", [b"", b"\n", b"# only a comment\n"])
def test_a_level_without_objects_loads_when_asked_for(data):
    assert (oglr.load(data).objects, mapksy.load(data, "oglr").to_bytes()) == ([], data)
    with pytest.raises(mapksy.UnknownFormatError):
        mapksy.load(data)


@pytest.mark.parametrize("data", [b"Light, fluffy pancakes\n", b"Box 12, Main Street\n", b"a,b\n1,2\n"])
def test_other_text_is_not_a_level(data):
    with pytest.raises(mapksy.UnknownFormatError):
        mapksy.load(data)


def test_a_history_is_refused():
    with pytest.raises(mapksy.UnknownFormatError, match="GD Place"):
        oglr.load_level(SAMPLES / "canvas.json")


def test_lines_are_limited():
    assert oglr.load(FORMS["crlf"], mapksy.Limits(max_count=5)).objects == OBJECTS
    with pytest.raises(mapksy.LimitError, match="max_count"):
        oglr.load(FORMS["crlf"], mapksy.Limits(max_count=4))


@pytest.mark.parametrize("filler", [", 1", ", ", " ", '"', "1", " a", ',""', "/"])
def test_a_huge_line_is_refused(filler):
    with pytest.raises(mapksy.ParseError) as caught:
        oglr.load(f"Box, 1{filler * 200_000}x".encode())
    assert len(str(caught.value)) < 400


def test_findings():
    assert oglr.load_level(SAMPLES / "room.txt").check() == []
    found = oglr.load(b"#\xff\nBox, 0, 0, 0, 1, -1, 1, red, 1.5\nLight, 0, 0, 0, red, -2\n").check()
    assert [one.code for one in found] == [
        "not-utf8",
        "size-not-positive",
        "transparency-range",
        "negative-intensity",
    ]
    assert str(found[1]) == "warning: line 2: the box's height, -1, is not above 0 [size-not-positive]"
    colors = ("light blue", "ff8800", "rgb(1, 2, 3)", "mauvish", "mauvish")
    (unknown,) = oglr.Level(Light(0, 0, 0, color, 1) for color in colors).check()
    assert (unknown.code, "'mauvish'" in unknown.message) == ("unknown-color", True)


@pytest.mark.parametrize("form", ["trailing comments", "utf-16", "quotes", "tabs"])
def test_damage_gives_a_map_error_or_a_level_that_saves_the_same(form):
    data, chance = FORMS[form], random.Random(form)
    damaged = [data[:size] for size in range(len(data))]
    for _ in range(600):
        at = chance.randrange(len(data))
        damaged.append(
            data[:at]
            + bytes([chance.choice(b"\0\r\n\t \"',;#/.e-\xff\xd8")])
            + data[at + chance.randrange(2) :]
        )
    for one in damaged:
        try:
            level = oglr.load(one)
        except mapksy.MapError:
            continue
        level.check(), level.summary(), level.to_dict()
        assert level.to_bytes() == one


def test_the_text_formats_import_no_numpy():
    code = "import sys, mapksy.oglr, mapksy.gdplace._format as f; f.sniff(b'{}'); mapksy.load(sys.argv[1]).check()"
    code += "; sys.exit('numpy' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code, SAMPLES / "room.txt"]) == 0
