"""An edit changes its own line and nothing else."""

import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mapksy
from mapksy import oglr
from mapksy.oglr import Box, Level, Light, Sphere
from tests.support import SAMPLES

TEXT = b"# head\r\nLight;1;2;3;red;1  // first\r\n# middle\r\nSPHERE, 1.50,0,0, 2, 'blue', 0\r\n# end"
LAMP, LAMP_LINE = Light(4, 5, 6, "white", 0.5), b"Light;4.0;5.0;6.0;white;0.5\r\n"
ROOM = (SAMPLES / "room.txt").read_bytes()


@pytest.fixture
def level():
    return oglr.load(TEXT)


def test_a_change_rewrites_only_its_value(level):
    level["sphere"][0].radius = 2.25
    level["sphere"][0].x = 1.5
    level["light"][0].color = "Red"
    assert level.to_bytes() == TEXT.replace(b" 2,", b" 2.25,").replace(b"red", b"Red")
    assert copy.deepcopy(level).to_bytes() == level.to_bytes()


def test_removing_keeps_the_comment_lines(level):
    del level["light"][0]
    assert level.to_bytes() == TEXT.replace(b"Light;1;2;3;red;1  // first\r\n", b"")


def test_new_lines_follow_the_file(level):
    level.objects.append(LAMP)
    assert level.to_bytes() == TEXT + b"\r\n" + LAMP_LINE
    level.objects.insert(0, level.objects.pop())
    assert level.to_bytes() == TEXT.replace(b"Light", LAMP_LINE + b"Light")


def test_a_replacement_takes_the_old_place(level):
    level.objects[1] = LAMP
    assert level.to_bytes() == TEXT.replace(b"SPHERE, 1.50,0,0, 2, 'blue', 0\r\n", LAMP_LINE)


def test_moved_objects_keep_their_text(level):
    level.objects.reverse()
    lines = TEXT.split(b"\r\n")
    assert level.to_bytes().split(b"\r\n") == [lines[index] for index in (0, 3, 2, 1, 4)]


def test_create_object():
    level = Level()
    boxes = level["Box"]
    made = oglr.create_object(level["box"], "Box", 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, "red", 0.5)
    oglr.create_object(level, "light", 1, 2, 3, "white", 1)
    assert boxes == [made] and level.objects[0] is made and made.position == (0, 0, 0)
    assert ("box" in level, "sphere" in level, repr(level)) == (True, False, "<oglr.Level objects=2>")
    assert (
        level.to_bytes() == b"Box, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, red, 0.5\nLight, 1.0, 2.0, 3.0, white, 1.0\n"
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("Cone", 1), "Box, Sphere or Light"),
        (("Box", 1, 2), "takes 8 values"),
        (("Box", 0, 0, 0, "1", 1, 1, "red", 0), "width"),
        (("Light", 0, 0, 0, "red", 1), "holds Box"),
    ],
)
def test_create_object_refuses(level, arguments, words):
    with pytest.raises(mapksy.WriteError, match=words):
        oglr.create_object(level["box"], *arguments)
    assert level.to_bytes() == TEXT


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("x", float("nan")),
        ("x", 10**400),
        ("radius", "2"),
        ("y", False),
        ("color", "a\nb"),
        ("color", ""),
        ("color", 3),
    ],
)
def test_a_value_that_does_not_fit_is_refused_at_once(level, name, value):
    with pytest.raises(mapksy.WriteError) as caught:
        setattr(level.objects[1], name, value)
    assert (caught.value.field, level.to_bytes()) == (name, TEXT)


def test_an_edit_keeps_a_comment_that_is_not_utf8():
    level = oglr.load(b"#\xe9\n" + TEXT)
    level.objects[0].color = "красный"
    assert level.to_bytes() == b"#\xe9\n" + TEXT.replace(b"red", "красный".encode())


def test_a_new_empty_level_is_detected():
    assert mapksy.load(Level().to_bytes()).objects == []


numbers = st.floats(allow_nan=False, allow_infinity=False)
colors = st.from_regex(r"[a-z#]([ -~é色]{0,8}[!-~])?", fullmatch=True)
lights = st.builds(Light, numbers, numbers, numbers, colors, numbers)
objects = (
    lights
    | st.builds(Sphere, *[numbers] * 4, colors, numbers)
    | st.builds(Box, *[numbers] * 6, colors, numbers)
)
places = st.integers(-16, 16)


@given(
    st.lists(st.tuples(places, places, st.lists(objects, max_size=2)), max_size=3),
    colors,
    st.sampled_from(";,\t"),
)
def test_any_edit_loads_again_with_the_comments(edits, color, separator):
    data = ROOM.replace(b",", separator.encode())
    level = oglr.load(data)
    level.objects[3].color = color
    for start, stop, new in edits:
        level.objects[start:stop] = new
    saved = level.to_bytes()
    assert oglr.load(saved).objects == level.objects
    before, after = ([line for line in one.split(b"\n") if line[:1] in b"#/"] for one in (data, saved))
    assert before == after


@given(places, places, st.lists(lights, max_size=3))
def test_the_list_of_a_kind_acts_as_a_list(start, stop, new):
    level = oglr.load(ROOM + TEXT)
    model, boxes = list(level["light"]), list(level["box"])
    for one in (model, level["light"]):
        one[start:stop] = new
        one.insert(start, LAMP)
        del one[stop::2]
    assert (level["light"], level["box"]) == (model, boxes)
