"""Shapes, files as people save them, limits, and what is said of broken files."""

import gc
import gzip
import json
import random
import tracemalloc

import pytest

import mapksy
from mapksy import gdplace
from mapksy.gdplace import _reader
from tests.gdplace.records import KEYED, deletion, placement

RECORDS = list(KEYED.values())
PRETTY = json.dumps(KEYED, indent=2)
LINES = "".join(json.dumps(record) + "\n" for record in RECORDS)


def changed(change):
    return json.dumps([change(record) for record in RECORDS])


FORMS = {
    "keyed": PRETTY,
    "compact": json.dumps(KEYED, separators=(",", ":")),
    "wrapped": json.dumps({"history": KEYED}),
    "database": json.dumps(
        {"count": 1, "chat": {"time": 1}, "long": "x" * 70_000, "history": KEYED, "users": {}}
    ),
    "array": json.dumps(RECORDS),
    "wrapped array": json.dumps({"history": RECORDS}),
    "lines": LINES,
    "keyed lines": "\n".join(json.dumps({key: record}) for key, record in KEYED.items()),
    "blank lines": LINES.replace("\n", "\r\n\r\n"),
    "indented records in a row": "\n".join(json.dumps(record, indent=2) for record in RECORDS),
    "lines with cr": LINES.replace("\n", "\r"),
    "gzip": gzip.compress(PRETTY.encode()),
    "gzip members": b"".join(gzip.compress(line.encode()) for line in LINES.splitlines(True)),
    "utf-8 mark": PRETTY.encode("utf-8-sig"),
    "utf-16": PRETTY.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without mark": LINES.encode("utf-16-be"),
    "field order": changed(lambda record: dict(reversed(record.items()))),
    "nulls": changed(lambda record: {"object": None, "chunk": None} | record),
    "float times": changed(lambda record: record | {"time": float(record["time"])}),
    "quoted times": changed(lambda record: record | {"time": str(record["time"])}),
    "unknown fields": changed(lambda record: {"note": {"time": [1]}} | record),
}
FORMS = {name: form if isinstance(form, bytes) else form.encode() for name, form in FORMS.items()}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("window", [1, 1 << 18])
def test_every_form_gives_the_same_records(form, window, monkeypatch):
    monkeypatch.setattr(_reader, "WINDOW", window)
    history = mapksy.load(FORMS[form])
    found = [(one.kind, one.obj_key, one.username, one.time) for one in history]
    assert found == [
        ("placement", "a", "ada", 1000),
        ("placement", "b", "ada", 2000),
        ("deletion", "a", "ben", 3000),
        ("placement", "c", "cleo", 3000),
        ("deletion", "c", "ben", 4000),
    ]
    assert [gdplace.encode_object(history[n].object) for n in (1, 0, 3)] == [
        RECORDS[n]["object"] for n in (0, 1, 3)
    ]
    assert list(mapksy.load(history.to_bytes())) == list(history)
    assert gc.isenabled()


@pytest.mark.parametrize("form", ["keyed", "wrapped", "database", "array", "nulls", "unknown fields"])
def test_saving_keeps_shape_order_and_unknown_fields(form):
    saved, original = json.loads(gdplace.load(FORMS[form]).to_bytes()), json.loads(FORMS[form])
    assert saved == original
    assert form == "database" or list(saved) == list(original)


@pytest.mark.parametrize("data", [b"", b"{}", b"[]\n", b'{"history": {}}', gzip.compress(b"")])
def test_an_empty_history_loads_when_asked_for(data):
    history = gdplace.load(data)
    assert (len(history), history.state_at(), history.check(), history.summary()["users"]) == (0, {}, [], 0)
    assert len(gdplace.load(history.to_bytes()).columns()["ix"]) == 0


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.ndjson.gz"])
@pytest.mark.parametrize("data", [b"", b"{}", b"[]", b'{"history": []}'])
def test_a_saved_empty_history_or_canvas_is_detected(data, name, tmp_path):
    history = gdplace.load(data)
    history.save(tmp_path / name)
    mapksy.convert(history.state_at(), tmp_path / f"canvas-{name}")
    assert [len(mapksy.load(path)) for path in tmp_path.iterdir()] == [0, 0]


@pytest.mark.parametrize(
    "data", [b"{}", b"[1, 2]", b'{"history": "long"}', b'{"time": 1}', gzip.compress(b"text")]
)
def test_other_content_is_not_detected(data):
    with pytest.raises(mapksy.UnknownFormatError):
        mapksy.load(data)


def test_a_git_lfs_pointer_is_named():
    with pytest.raises(mapksy.UnknownFormatError, match="git lfs pull"):
        gdplace.load(b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 160549512\n")


@pytest.mark.parametrize(
    ("record", "field", "words"),
    [
        ('{"objKey": "k", "username": "é", "time": @1.5, "chunk": ""}', "time", "whole milliseconds"),
        ('{"objKey": "k", "username": "é", "time": @true, "chunk": ""}', "time", "whole milliseconds"),
        ('{"objKey": "k", "username": "é", "time": @9223372036854775808, "chunk": ""}', "time", "whole"),
        ('{"objKey": "k", "username": "é", "time": 1, "time": @2, "chunk": ""}', "time", "twice"),
        ('{"objKey": "k", "username": @null, "time": 1, "chunk": ""}', "username", "a string, found null"),
        (
            '{"objKey": "k", "username": "é", "time": 1, "chunk": "", "pushId": @"-x"}',
            "pushId",
            "record's key",
        ),
        ('@{"objKey": "k", "Username": "é", "time": 1, "chunk": ""}', "username", "spelt exactly"),
        ('@{"username": "é", "time": 1, "chunk": ""}', "objKey", "lacks"),
        ('@{"objKey": "k", "username": "é", "time": 1}', "object", "neither"),
        ('{"objKey": "k", "username": "é", "time": 1, "chunk": "", "object": @""}', "object", "both"),
        ('{"objKey": "k", "username": "é", "time": 1, "object": @"abc"}', "object", "decodes to 3"),
    ],
)
@pytest.mark.parametrize("before", [0, 3])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("window", [1, 1 << 18])
def test_errors_give_record_field_and_offset(record, field, words, before, encoding, window, monkeypatch):
    monkeypatch.setattr(_reader, "WINDOW", window)
    good = [f'"-{n}": {json.dumps(deletion("k", n))}' for n in range(6)]
    text = "{\n" + ",\n".join([*good[:before], f'"-bad": {record}', *good[before:]]) + "}"
    with pytest.raises(mapksy.ParseError, match=words) as caught:
        mapksy.load(text.replace("@", "").encode(encoding))
    assert caught.value.field == f"line {before + 2}, record {before + 1} ('-bad'), {field}"
    assert caught.value.offset == len(text.partition("@")[0].encode(encoding))


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ('@// a note\n{"objKey": "k"}', "comments"),
        ('{"objKey": "é", @# a note\n"time": 1}', "comments"),
        ('{"objKey": "é" @/* a note */}', "comments"),
        ("{@'objKey': 'k'}", "single quotes"),
        ("{\"objKey\": @'k'}", "single quotes"),
        ('{@objKey: "k"}', "bare keys"),
        ('{"objKey": "é", @time: 1}', "bare keys"),
        ('{"objKey": "é",@}', "trailing comma"),
        ('{"objKey": "é", "time": @NaN}', "found 'NaN"),
        ('{"objKey": "a@\tb"}', "raw control character"),
        ('{"objKey": "\\ud800@", "time": 1}', "escape"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("window", [1, 1 << 18])
def test_what_is_not_json_is_refused_with_cause_and_place(record, words, encoding, window, monkeypatch):
    monkeypatch.setattr(_reader, "WINDOW", window)
    text = f"[\n{json.dumps(RECORDS[0])},\n{record}]"
    with pytest.raises(mapksy.ParseError, match=words) as caught:
        mapksy.load(text.replace("@", "").encode(encoding))
    assert caught.value.field == "line 3"
    assert caught.value.offset == len(text.partition("@")[0].encode(encoding))


@pytest.mark.parametrize("orient", ["records", "index", "columns"])
@pytest.mark.parametrize("names", [{}, {"obj_key": "objKey"}])
def test_columns_saved_as_json_are_refused(orient, names):
    frame = pytest.importorskip("pandas").DataFrame(gdplace.load(FORMS["keyed"]).columns())
    with pytest.raises(mapksy.ParseError, match=r"output of `columns\(\)`"):
        mapksy.load(frame.rename(columns=names).to_json(orient=orient).encode())


@pytest.mark.parametrize(
    "options", [{"orient": "index"}, {"orient": "records"}, {"orient": "records", "lines": True}]
)
def test_records_that_went_through_pandas_load(options):
    frame = pytest.importorskip("pandas").DataFrame.from_dict(KEYED, orient="index").loc[list(KEYED)]
    assert list(mapksy.load(frame.to_json(**options).encode())) == list(gdplace.load(FORMS["keyed"]))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"My history\n\n" + FORMS["keyed"], "title"),
        (b"```json\n" + FORMS["keyed"], "code fence"),
        (b"// a note\n" + FORMS["keyed"], "comments"),
        (repr(KEYED).encode(), "single quotes"),
        (FORMS["lines"] + b"null\n", r"expected . or .*line 6"),
        (FORMS["wrapped"][:-1] + b', "history": []}', "twice"),
        (FORMS["keyed"][:-1], "ends early"),
        (FORMS["keyed"] + b"x", "found 'x'"),
        (FORMS["wrapped"] + b"{}", "the end of the file"),
        (FORMS["keyed"].replace(b"cleo", b"cl\xe9o"), "UTF-8"),
        (FORMS["keyed"].replace(b"{", b'{"-p0": 5,', 1), "record 1"),
        (FORMS["gzip"][:-3], "gzip data is cut off"),
        (FORMS["gzip"][:-8] + bytes(8), "gzip data is damaged"),
        (gzip.compress(FORMS["keyed"][:-1]), "of the inflated file"),
    ],
)
def test_broken_files(data, words):
    with pytest.raises(mapksy.ParseError, match=words):
        mapksy.load(data)


@pytest.mark.parametrize("form", ["compact", "wrapped", "keyed lines"])
def test_records_that_share_a_push_id_are_all_kept(form):
    history = gdplace.load(FORMS[form].replace(b'"-p2"', b'"-p1"'))
    assert [one.code for one in history.check()] == ["repeated-push-id"]
    assert len(history) == len(gdplace.load(history.to_bytes())) == 5


@pytest.mark.parametrize("window", [1, 150, 1000, 1 << 18])
@pytest.mark.parametrize("shape", ["keyed", "array", "lines"])
def test_no_window_splits_a_record(window, shape, monkeypatch):
    monkeypatch.setattr(_reader, "WINDOW", window)
    names = ["ada", "x},", "},{", "}{", '"},"', "a:b", "ben", "cleo"]
    records = [placement(str(n), n, names[n % 8], id=n, x=n) for n in range(100)]
    keyed = {f"-{n}": record for n, record in enumerate(records)}
    text = (
        "\n".join(map(json.dumps, records))
        if shape == "lines"
        else json.dumps(keyed if shape == "keyed" else records)
    )
    found = [(one.username, one.object.id) for one in gdplace.load(text.encode())]
    assert found == [(names[n % 8], n) for n in range(100)]


def test_limits():
    assert len(gdplace.load(FORMS["keyed"], mapksy.Limits(max_records=5))) == 5
    for form, limit, value in (
        ("keyed", "max_records", 4),
        ("unknown fields", "max_count", 5),
        ("gzip", "max_file_size", 500),
    ):
        with pytest.raises(mapksy.LimitError, match=limit):
            gdplace.load(FORMS[form], mapksy.Limits(**{limit: value}))


@pytest.mark.parametrize(("levels", "limit"), [(64, 64), (100_000, 64), (100_000, 10**9)])
def test_deep_nesting_is_refused(levels, limit):
    data = FORMS["unknown fields"].replace(b'{"time": [1]}', b"[" * levels + b"]" * levels)
    with pytest.raises(mapksy.LimitError, match="nest"):
        mapksy.load(data, limits=mapksy.Limits(max_depth=limit))


def test_a_gzip_bomb_is_refused_without_being_held():
    bomb = FORMS["gzip"] + gzip.compress(b" " * (1 << 20)) * 200
    gdplace.load(FORMS["gzip"])
    tracemalloc.start()
    try:
        with pytest.raises(mapksy.LimitError, match="max_file_size"):
            mapksy.load(bomb, limits=mapksy.Limits(max_file_size=100 << 20))
        assert tracemalloc.get_traced_memory()[1] < 5 << 20
    finally:
        tracemalloc.stop()


def usernames_in(data):
    """What Python's own JSON parser finds, in file order."""
    names, text = [], gzip.decompress(data).decode() if data.startswith(b"\x1f\x8b") else data.decode()
    decoder = json.JSONDecoder(object_hook=lambda one: "objKey" in one and names.append(one["username"]))
    while text := text.strip():
        text = text[decoder.raw_decode(text)[1] :]
    return names


@pytest.mark.parametrize("form", ["compact", "wrapped array", "lines", "gzip"])
def test_damage_gives_a_map_error_or_the_records_that_json_finds(form, monkeypatch):
    monkeypatch.setattr(_reader, "WINDOW", 150)
    data, chance = FORMS[form], random.Random(form)
    damaged = [data[:size] for size in range(len(data))]
    for _ in range(400):
        at = chance.randrange(len(data))
        damaged.append(
            data[:at]
            + bytes([chance.choice(b"\0\n\f \"'\\,:{}[]/#1e-~\xff")])
            + data[at + chance.randrange(2) :]
        )
    for one in damaged:
        try:
            history = gdplace.load(one)
        except mapksy.MapError:
            continue
        history.check(), history.summary(), history.to_dict()
        assert list(gdplace.load(history.to_bytes())) == list(history)
        assert usernames_in(history.to_bytes()) == usernames_in(one)
