"""The test event's real history, and vectors from the site's own code."""

import json

import pytest

import mapksy
from mapksy import gdplace
from tests.support import corpus_path

pytestmark = pytest.mark.slow

MATRIX = ("ix", "iy", "jx", "jy")


def vectors(name):
    """JavaScript prints a large float as an integer, with only the digits that a float needs."""
    lines = corpus_path("gdplace", name).read_bytes().splitlines()
    return [json.loads(line, parse_int=float) for line in lines]


def history_of(rows):
    records = [
        {"objKey": str(n), "object": row["encoded"], "time": n, "username": "a"} for n, row in enumerate(rows)
    ]
    return gdplace.load(json.dumps(records).encode())


@pytest.mark.parametrize("name", ["vectors.jsonl", "beta_vectors.jsonl"])
def test_vectors(name):
    rows = vectors(name)
    columns = history_of(rows).columns()
    for index, row in enumerate(rows):
        obj = gdplace.decode_object(row["encoded"])
        values = obj.to_dict()
        for part in MATRIX:
            assert (
                values.pop(part)
                == columns[part][index]
                == pytest.approx(row["object"][part], rel=1e-12, abs=0)
            )
        assert values == row["opt"]
        assert (obj.to_bytes().hex(), gdplace.encode_object(obj)) == (row["hex"], row["encoded"])
        for color in ("main", "detail"):
            values |= {f"{color}_{part}": value for part, value in values.pop(f"{color}_color").items()}
        assert {part: columns[part][index] for part in values} == values


def test_javascript_agrees(javascript):
    for row in vectors("vectors.jsonl"):
        assert javascript(type(gdplace.decode_object(row["encoded"]).raw), bytes.fromhex(row["hex"])) == []


def test_what_the_backend_accepted_has_no_findings():
    assert history_of([row for row in vectors("vectors.jsonl") if row["accepted"]]).check() == []


def test_the_replay_gives_what_the_site_stored():
    history = mapksy.load(corpus_path("gdplace", "beta_history.json"))
    stored, canvas = (
        json.loads(corpus_path("gdplace", "beta_final_objects.json").read_bytes()),
        history.state_at(),
    )
    assert (len(history), len(canvas), history.check()) == (1840, sum(map(len, stored.values())), [])
    for chunk, objects in stored.items():
        assert {
            key: gdplace.encode_object(one.object) for key, one in canvas.in_chunk(chunk).items()
        } == objects


def test_the_history_saves_to_the_same_records():
    data = corpus_path("gdplace", "beta_history.json").read_bytes()
    assert list(json.loads(gdplace.load(data).to_bytes()).items()) == list(json.loads(data).items())


@pytest.mark.parametrize("name", ["beta_final_objects.json", "vectors.jsonl"])
@pytest.mark.parametrize("format", [None, "gdplace"])
def test_other_json_is_refused(name, format):
    with pytest.raises(mapksy.UnknownFormatError):
        mapksy.load(corpus_path("gdplace", name), format)
