"""Loads, draws, exports and edits generated GD Place histories of up to the real one's size."""

from __future__ import annotations

import hashlib
import json
import math
import random
import struct
import tempfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy  # noqa: F401  # Imports are not measured.

import mapksy
from benchmarks.harness import SAMPLES, Case, Side
from mapksy import gdplace

SIZE = 160_000_000
OBJECT = struct.Struct("<HffbbbbBb5B5B")
NAMES = ("id", "x", "y", "x_scale_exp", "x_angle", "y_scale_exp", "y_angle", "z_layer", "z_order")
CHANNELS = ("r", "g", "b", "opacity", "blending")


def generate(corpus: Path, path: Path, size: int, placed: str = "", deleted: str = "") -> None:
    """Writes a compact, keyed history with the test event's objects, 20,000 users and 30 % deletions.

    `placed` and `deleted` are further members for each placement and deletion. They do not count towards `size`.
    """
    real = json.loads((corpus / "gdplace" / "beta_history.json").read_bytes())
    texts = [json.dumps(record["object"]) for record in real.values() if "object" in record]
    chance, standing, time, written = random.Random(1), [], 1_731_780_000_000, 0
    with path.open("w") as file:
        while written < size:
            time += chance.randrange(400)
            if is_deletion := bool(standing) and chance.random() < 0.3:
                at = chance.randrange(len(standing))
                standing[at], standing[-1] = standing[-1], standing[at]
                what = f'"chunk":"{chance.randrange(40)},{chance.randrange(40)}","objKey":"{standing.pop()}"'
            else:
                standing.append(f"-{chance.getrandbits(76):019x}")
                what = f'"objKey":"{standing[-1]}","object":{chance.choice(texts)}'
            who = f'"time":{time - chance.randrange(300)},"username":"player{chance.randrange(20_000)}"'
            written += file.write(f'{"," if written else "{"}"-{chance.getrandbits(76):019x}":{{{what},{who}')
            file.write(f"{deleted if is_deletion else placed}}}")
        file.write("}")


def decode_tuple(text: str) -> tuple[Any, ...]:
    """The least that a loop can do: no check and no names."""
    number = 0
    for digit in text.encode():
        number = number * 126 + digit
    return OBJECT.unpack(number.to_bytes(OBJECT.size))


def decode_named(text: str) -> dict[str, Any]:
    """What mapksy gives: a checked object with the published names, and its matrix."""
    fields = decode_tuple(text)
    zeros = len(text) - len(text.lstrip("\0"))
    if max(text) > "}" or zeros != OBJECT.size - len(OBJECT.pack(*fields).lstrip(b"\0")):
        raise ValueError(f"{text!r} is not an object")
    obj = dict(zip(NAMES, fields, strict=False))
    obj["main_color"], obj["detail_color"] = (
        dict(zip(CHANNELS, fields[at:], strict=False)) for at in (9, 14)
    )
    for letter, axis in ("ix", "jy"):
        scale, angle = 2 ** (obj[axis + "_scale_exp"] / 12), math.radians(obj[axis + "_angle"] * 5)
        obj[letter + "x"], obj[letter + "y"] = scale * math.cos(angle), scale * math.sin(angle)
    return obj


def plain_loop(path: Path, decode: Callable[[str], Any]) -> dict[str, Any]:
    canvas = {}
    with path.open("rb") as file:
        records = json.load(file)
    for record in sorted(records.values(), key=lambda record: record["time"]):
        if "object" in record:
            canvas[record["objKey"]] = decode(record["object"])
        else:
            canvas.pop(record["objKey"], None)
    return canvas


def digest(rows: Iterable[tuple[Any, ...]]) -> str:
    return hashlib.sha256(repr(sorted(rows)).encode()).hexdigest()


def ours(path: Path, name: str = "mapksy") -> Side:
    def our_digest(columns: dict[str, Any]) -> str:
        return digest(zip(*(columns[name].tolist() for name in ("obj_key", "id", "x", "y")), strict=True))

    return Side(name, lambda: gdplace.load(path).state_at().columns(), our_digest)


def pop_all(count: int) -> Side:
    history = gdplace.History()

    def fill() -> None:
        history.extend(gdplace.Deletion(str(time), "ada", time, "0,0") for time in range(count))

    return Side(f"{count:,} records", lambda: len([history.pop() for _ in range(count)]), prepare=fill)


def _loaded_timelapse(history: gdplace.History) -> Case:
    still = Side("a still of that size", lambda: mapksy.render(history, size=800).size)
    frames = Side("", lambda: len(mapksy.timelapse(history, frames=40)))
    name = f"GD Place: a timelapse of {len(history):,} loaded records, 40 frames"
    return Case(name, frames, still, speed=1 / 4, same=False)


def cases(corpus: Path) -> Iterator[Case]:
    real = gdplace.load(corpus / "gdplace" / "beta_history.json")
    mapksy.timelapse(real, frames=2)  # This imports the renderer.
    yield _loaded_timelapse(gdplace.load(SAMPLES / "canvas.json"))
    yield _loaded_timelapse(real)
    with tempfile.TemporaryDirectory() as folder:
        whole, tenth = Path(folder, "whole.json"), Path(folder, "tenth.json")
        generate(corpus, whole, SIZE)
        generate(corpus, tenth, SIZE // 10)
        named = Side(
            "json and a plain loop",
            lambda: plain_loop(whole, decode_named),
            lambda canvas: digest((key, obj["id"], obj["x"], obj["y"]) for key, obj in canvas.items()),
        )
        bare = Side(
            "json and a loop that only unpacks tuples",
            lambda: plain_loop(whole, decode_tuple),
            lambda canvas: digest((key, *fields[:3]) for key, fields in canvas.items()),
        )
        name = "GD Place: load a 160 MB history, then the final canvas as columns"
        yield Case(name, ours(whole), named, speed=4, max_bytes=6 * SIZE)
        yield Case("The same", ours(whole), bare, speed=1)
        name = "GD Place: ten times the records"
        yield Case(name, ours(whole), ours(tenth, "a tenth"), speed=1 / 12, memory=1 / 12, same=False)
        for what, members in (
            ("null", (',"chunk":null', ',"object":null')),
            ("an unknown field", (',"index":7',) * 2),
        ):
            generate(corpus, other := Path(folder, "other.json"), SIZE // 10, *members)
            yield Case(
                f"GD Place: {what} in each record", ours(other), ours(tenth, "a plain history"), speed=1 / 3
            )
        still = Side("a still of that size", lambda: mapksy.render(tenth, size=800).size)
        frames = Side("", lambda: len(mapksy.timelapse(tenth, frames=40)))
        yield Case(
            "GD Place: a timelapse of a 16 MB history, 40 frames", frames, still, speed=1 / 4, same=False
        )
        level = partial(mapksy.convert, whole, Path(folder, "place.gmd"), lossy=True, force=True)
        yield Case("GD Place: a 160 MB history (400,000 objects) as .gmd", Side("", level))
        sprites = partial(mapksy.render, whole, view="game", images=corpus / "gdplace" / "site")
        yield Case(
            "GD Place: the same with the site's sprites", Side("", sprites, lambda picture: picture.size)
        )
    yield Case("GD Place: pop 100,000 records", pop_all(100_000), pop_all(10_000), speed=1 / 15, same=False)
