"""Queries, findings, editing and conversion."""

import copy
import csv
import gzip
import io
import json
import pickle
import re
import sys
from datetime import UTC, datetime, timedelta, timezone

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mapksy
from mapksy import gdplace
from mapksy._apps.convert import convert_document
from mapksy._apps.convert.options import Target
from mapksy.gdplace import Deletion, GDObject, History, Placement
from samples.make_gdplace import build
from tests.gdplace.records import KEYED, base126, deletion, placement
from tests.support import SAMPLES


def loaded(value):
    return gdplace.load(json.dumps(value).encode())


@pytest.fixture
def history():
    return loaded(KEYED)


def test_the_canvas_at_a_moment(history):
    moments = {999: "", 1000: "a", 2999.5: "ab", 3000: "bc", None: "b"}
    assert {time: "".join(history.state_at(time)) for time in moments} == moments
    third_second = datetime(1970, 1, 1, 1, 0, 3, tzinfo=timezone(timedelta(hours=1)))
    assert history.state_at(third_second) == {"b": history[1], "c": history[3]}
    assert list(history.state_at(third_second - timedelta(microseconds=1))) == ["a", "b"]
    with pytest.raises(ValueError, match="time zone"):
        history.state_at(datetime(2024, 1, 1))


def test_chunks_regions_and_users(history):
    canvas = history.state_at(2000)
    assert (list(canvas.in_chunk(0, 0)), list(canvas.in_chunk("1,0")), list(canvas.in_chunk((9, 9)))) == (
        ["a"],
        ["b"],
        [],
    )
    assert (list(canvas.in_region(15, 45, 600, 46)), list(canvas.in_region(0, 0, 600.00001, 99))) == (
        ["a"],
        ["a", "b"],
    )
    assert history.in_chunk(0, 2) == history.in_region(0, 1000, 100, 2000) == history[3:]
    assert history.user_counts() == {"ada": (2, 0), "ben": (0, 2), "cleo": (1, 0)}


def test_columns(history):
    columns = history.columns()
    assert {(one.shape, one.flags.c_contiguous, one.dtype.names) for one in columns.values()} == {
        ((5,), True, None)
    }
    assert columns["push_id"].tolist() == ["-p2", "-p1", "-p3", "-p4", "-p5"]
    assert columns["chunk"].tolist() == ["0,0", "1,0", "0,0", "0,2", "0,2"]
    np.testing.assert_array_equal(columns["x"], [15, 600, np.nan, 15, np.nan])
    assert [columns[name][3] for name in ("iy", "jx", "main_b", "main_blending")] == [2, -0.5, 3, True]
    assert history.state_at().columns()["id"].tolist() == [256]


@pytest.mark.parametrize(
    ("record", "code"),
    [
        (placement("n", 5000, id=0), "object-id"),
        (placement("n", 5000, x=24001), "outside-canvas"),
        (placement("n", 5000, y=float("nan")), "outside-canvas"),
        (placement("n", 5000, x=float("-inf")), "outside-canvas"),
        (placement("n", 5000, axes=(0, 127, 0, -125)), "parallel-axes"),
        (placement("n", 5000, layer=9), "z-layer"),
        (placement("n", 5000, order=-128), "z-order"),
        (placement("n", 5000, detail=(0, 0, 0, 255, 1)), "black-blending"),
        (placement("n", 5000, id=4555, main=(9, 12, 0, 255, 0)), "sound-trigger"),
        (placement("b", 5000), "repeated-key"),
        (deletion("n", 5000), "unknown-deletion"),
        (deletion("a", 5000), "repeated-deletion"),
        (deletion("b", 5000, chunk="anything"), "wrong-chunk"),
        (placement("n", 1_731_780_000), "time-in-seconds"),
    ],
)
def test_findings(record, code):
    (found,) = loaded(KEYED | {"-p6": record}).check()
    assert (found.severity, found.code) == ("warning", code) and "history[5]" in found.message


def test_an_edit_changes_only_its_record(history):
    obj = history[0].object
    history[0].object.main_color.g = 7
    obj.x = 30
    history[0].username, history[-1].chunk = "eve", (3, 4)
    history[0].time = 9000
    assert history[-1].username == "eve"
    edited = {
        "-p2": placement("a", 9000, "eve", x=30, main=(255, 7, 255, 255, 0)),
        "-p5": deletion("c", 4000, chunk="3,4"),
    }
    assert list(json.loads(history.to_bytes()).items()) == list((KEYED | edited).items())


def test_adding_and_removing(history, tmp_path):
    new = Placement("n", "eve", datetime(1970, 1, 1, 0, 0, 3, tzinfo=UTC), GDObject(1, 700, 1300))
    history.append(new)
    new.username = "eva"
    assert history.index(new) == 4
    assert history.delete(new, "ada", 5000).chunk == "1,2"
    history.remove(history[0])
    del history[:2]
    history.save(tmp_path / "h.json.GZ")
    saved = json.loads(gzip.decompress((tmp_path / "h.json.GZ").read_bytes()))
    assert [record["username"] for record in saved.values()] == ["cleo", "ben", "eva", "ada"]
    assert list(map(len, saved)) == [3, 3, 20, 20]


def test_a_swap_is_refused_with_the_reason(history):
    before = history.to_bytes()
    with pytest.raises(TypeError, match="follows from their times"):
        history[0], history[1] = history[1], history[0]
    assert history.to_bytes() == before


def test_copies_stand_alone(history):
    for record in (
        copy.copy(history[0]),
        pickle.loads(pickle.dumps(history[0])),
        History(history)[0],
        copy.deepcopy(history)[0],
    ):
        assert (record, record.push_id) == (history[0], "-p2")
        record.object.id = 9
    copy.copy(history[0].object).id = 9
    assert json.loads(history.to_bytes()) == KEYED


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("time", 1.5),
        ("time", 2**63),
        ("time", datetime(2024, 1, 1)),
        ("username", None),
        ("obj_key", "\ud800"),
        ("object", "x"),
    ],
)
def test_what_does_not_fit_is_refused(history, name, value):
    with pytest.raises(mapksy.WriteError) as caught:
        setattr(history[0], name, value)
    assert caught.value.field == name
    with pytest.raises(mapksy.WriteError, match=r"main_color\.r"):
        history[0].object.main_color.r = 256
    assert json.loads(history.to_bytes()) == KEYED


texts, times = st.text(max_size=4), st.integers(0, 3) | st.integers(-(2**63), 2**63 - 1)
objects = st.binary(min_size=26, max_size=26).map(base126).map(gdplace.decode_object)
records = st.builds(Placement, texts, texts, times, objects) | st.builds(Deletion, texts, texts, times, texts)


@pytest.mark.filterwarnings("error")
@given(st.lists(records, max_size=6), st.sampled_from([".json", ".jsonl", ".json.gz", ".ndjson.gz"]))
def test_any_history_loads_again(made, suffix):
    history = History(made)
    again = gdplace.load(convert_document(history, Target(suffix)).data)
    assert list(again) == list(mapksy.load(history.to_bytes())) == sorted(made, key=lambda one: one.time)
    assert (again.summary(), again.check()) == (history.summary(), history.check())


def test_json_lines_keep_the_push_ids(history):
    lines = convert_document(history, Target(".jsonl"))
    assert (json.loads(lines.data.splitlines()[0]), lines.losses) == ({"pushId": "-p1"} | KEYED["-p1"], ())
    assert json.loads(convert_document(gdplace.load(lines.data), Target(".json")).data) == KEYED


def test_csv_refuses_a_cell_that_would_take_too_much_memory():
    data = json.dumps([placement("k", 1, "a" * 1000)]).encode()
    assert (
        b"a" * 1000
        in convert_document(gdplace.load(data, mapksy.Limits(max_part_size=4000)), Target(".csv")).data
    )
    with pytest.raises(mapksy.LimitError, match=r"the longest cell.* 4,000, over the limit of 3,999"):
        convert_document(gdplace.load(data, mapksy.Limits(max_part_size=3999)), Target(".csv"))


def test_csv_has_no_formula():
    history = loaded({"-p1": placement("=1+1", 1, " @x", x=-1.5), "-p2": deletion("'k", 2, "\tx", "-1,0")})
    converted = convert_document(history, Target(".v2.csv.gz"))
    data = gzip.decompress(converted.data)
    first, second = csv.DictReader(io.StringIO(data.decode(), newline=""))
    assert [first[name] for name in ("push_id", "obj_key", "username", "x")] == [
        "'-p1",
        "'=1+1",
        "' @x",
        "-1.5",
    ]
    assert [second[name] for name in ("obj_key", "username", "chunk", "x")] == ["''k", "'\tx", "'-1,0", ""]
    assert converted.losses == ()
    with pytest.raises(mapksy.UnknownFormatError, match="CSV"):
        mapksy.load(data)


def test_parquet(history):
    parquet = pytest.importorskip("pyarrow.parquet")
    table, empty = (
        parquet.read_table(io.BytesIO(convert_document(one, Target(".parquet")).data))
        for one in (history, History())
    )
    assert table.column_names == list(history.columns()) and table.schema == empty.schema
    assert (table["id"].to_pylist(), table["obj_key"].to_pylist()) == ([1, 256, None, 1, None], list("abacc"))


def test_parquet_says_what_to_install(history, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    with pytest.raises(mapksy.MapError, match="parquet extra of mapksy: pip install pyarrow"):
        convert_document(history, Target(".parquet"))


def test_losses_are_stated():
    history = loaded({"users": 1, "history": [placement("a", 1, main=(1, 1, 1, 1, 2)) | {"note": 1}]})
    assert [len(convert_document(history, Target(suffix)).losses) for suffix in (".json", ".jsonl")] == [0, 1]
    wrapper, fields, blending = convert_document(history, Target(".csv")).losses
    assert "'users'" in wrapper and "'note'" in fields and "blending" in blending
    with pytest.raises(mapksy.WriteError, match=r"not \.xlsx"):
        convert_document(history, Target(".xlsx"))


def test_the_sample_is_current_and_clean():
    assert (SAMPLES / "canvas.json").read_bytes() == build()
    assert mapksy.load(build()).check() == []


def test_state_at_takes_iso_text(history):
    assert list(history.state_at("1970-01-01T00:00:01")) == list(history.state_at("1000")) == ["a"]
    assert list(history.state_at("1970-01-01T01:00:02+01:00")) == ["a", "b"]
    with pytest.raises(ValueError, match="'noon' is neither"):
        history.state_at("noon")


def test_a_canvas_is_drawn_as_its_history_is(history):
    options = {"region": (0, 0, 900, 900), "size": 400}
    whole, part = (
        mapksy.render(history, time=2000, **options),
        mapksy.render(history.state_at(2000), **options),
    )
    assert part.crop(part.info["area"]) == whole.crop(whole.info["area"]) != mapksy.render(history, **options)
    assert history.state_at()._repr_png_().startswith(b"\x89PNG")


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from([None, "0,0", "1,0"]), st.integers(0, 5))))
def test_faults_of_records_agree_with_a_plain_replay(steps):
    history = gdplace.History(
        gdplace.Deletion(key, "ada", time, chunk)
        if chunk
        else gdplace.Placement(key, "ada", time, gdplace.GDObject(1, 15, 15))
        for key, chunk, time in steps
    )
    stands, faults = {}, {}
    for place, record in enumerate(history):
        known = stands.get(record.obj_key)
        if record.kind == "placement":
            fault = known is not None and "repeated-key"
        elif known is None:
            fault = "unknown-deletion"
        else:
            fault = (record.chunk != "0,0" and "wrong-chunk") if known else "repeated-deletion"
        if record.kind == "placement" or known:
            stands[record.obj_key] = record.kind == "placement"
        if fault:
            faults.setdefault(fault, []).append(place)
    found = {
        one.code: re.search(r"(\d+), the first is history.(\d+)", one.message).groups()
        for one in history.check()
    }
    assert found == {code: (str(len(places)), str(places[0])) for code, places in faults.items()}


@given(st.lists(st.tuples(st.sampled_from("abcd"), st.booleans(), st.integers(0, 5))), st.integers(-1, 5))
def test_the_canvas_agrees_with_a_plain_replay(steps, moment):
    history = History(
        Placement(key, "ada", time, GDObject(number, 15, 15)) if places else Deletion(key, "ada", time, "0,0")
        for number, (key, places, time) in enumerate(steps)
    )
    expected = {}
    for record in (one for one in history if one.time <= moment):
        if record.kind == "placement":
            expected[record.obj_key] = record.object.id
        else:
            expected.pop(record.obj_key, None)
    canvas = history.state_at(moment)
    assert [(key, one.object.id) for key, one in canvas.items()] == list(expected.items())
    assert canvas.columns()["id"].tolist() == list(expected.values())


def test_keys_are_compared_by_value():
    class SameHash(str):
        def __hash__(self):
            return 1

    history = History(Placement(key, "ada", time, GDObject(1, 15, 15)) for time, key in enumerate("abc"))
    history.append(Deletion("b", "ada", 3, "0,0"))
    history._table.keys[:] = map(SameHash, history._table.keys)
    assert (list(history.state_at()), history.check()) == (["a", "c"], [])


@pytest.mark.parametrize("make", [lambda record: record, copy.copy])
def test_an_appended_copy_gets_its_own_push_id(history, make):
    history.extend([make(history[0]), make(history[0])])
    saved = json.loads(history.to_bytes())
    assert (len(saved), saved["-p2"], history[0].push_id) == (7, KEYED["-p2"], "-p2")
    assert [one.push_id for one in history[1:3]] == list(saved)[5:]


def test_a_record_that_is_put_back_keeps_its_push_id(history):
    history.append(history.pop(0))
    history.append(history.pop())
    history.append(history.pop().copy())
    assert json.loads(history.to_bytes()) == KEYED


def test_state_at_takes_dates_and_refuses_seconds():
    history = gdplace.load(SAMPLES / "canvas.json")
    assert (len(history.state_at("20241116")), history.state_at("20241117")) == (0, history.state_at())
    early = history.state_at(1_731_780_020_000)
    assert len(early) == 2
    for unit in ("s", "ms", "ns"):
        assert history.state_at(np.datetime64("2024-11-16T18:00:20", unit)) == early
    assert history.state_at(np.int64(1_731_780_020_000)) == history.state_at("1731780020000") == early
    for seconds in (1_731_780_020, 1_731_780_020.5, "1731780020"):
        with pytest.raises(ValueError, match="seconds; multiply it by 1000"):
            history.state_at(seconds)
    for date in (2024, "2024", "202411", 20241117, "202411161805", "20241116180500"):
        with pytest.raises(ValueError, match=f"{date} looks like a date"):
            history.state_at(date)
    assert not history.state_at(0)
    for no_time in (float("nan"), np.datetime64("NaT", "ms")):
        with pytest.raises(ValueError, match="not a time"):
            history.state_at(no_time)
    assert list(loaded([placement("a", 1_731_780_000)]).state_at(1_731_780_001)) == ["a"]


@pytest.mark.parametrize(("suffix", "unpack"), [("", bytes), (".gz", gzip.decompress)])
def test_saving_follows_the_extension(history, tmp_path, suffix, unpack):
    history.save(lines := tmp_path / f"h.JSONL{suffix}")
    records = list(map(json.loads, unpack(lines.read_bytes()).splitlines()))
    assert records == [{"pushId": key} | record for key, record in KEYED.items()]
    gdplace.load(lines).save(whole := tmp_path / f"h.json{suffix}")
    assert json.loads(unpack(whole.read_bytes())) == KEYED


def test_saving_as_lines_refuses_to_drop_the_wrapper(tmp_path):
    with pytest.raises(mapksy.LossError, match="'users'"):
        loaded({"users": 1, "history": KEYED}).save(tmp_path / "h.jsonl")
    assert list(tmp_path.iterdir()) == []


def test_csv_keeps_firebase_keys_and_guards_names():
    key, formula = "-OAnOW0v0TubGQnCuXEC", "-SUM(1,2)+1234567890"
    history = loaded({key: placement(key, 1, key), formula: deletion(formula, 2)})
    with pytest.warns(UserWarning, match="3 cell"):
        rows = list(csv.reader(convert_document(history, Target(".csv")).data.decode().splitlines()))
    assert [row[:3] for row in rows[1:]] == [[key, key, f"'{key}"], [f"'{formula}", f"'{formula}", "ben"]]


def test_one_users_objects(history):
    canvas = history.state_at(3000)
    assert [list(canvas.by_user(name)) for name in ("ada", "cleo", "ben")] == [["b"], ["c"], []]
    assert canvas.by_user("cleo").in_chunk(0, 2).columns()["y"].tolist() == [1300]
