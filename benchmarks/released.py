"""Beside the first release, which is installed from this repository's history.

Each job imports mapksy itself, so that the same code runs on both sides.
"""

from __future__ import annotations

import contextlib
import io
import json
import pkgutil
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import venv
import warnings
from collections.abc import Callable, Iterator
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.gdplace import SIZE, generate
from benchmarks.harness import Case, Side, in_a_fork

RELEASE = "6f072ae"
ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / "build" / RELEASE
LARGEST = "tm2020-stock173691.Map.Gbx"
LOOKUPS = 5000


def _install(source: str, target: Path) -> None:
    command = ["pip", "install", "--quiet", "--no-deps", "--target", str(target), source]
    subprocess.run([sys.executable, "-m", *command], check=True)


def _start(is_released: bool, warm_up: Callable[[], object]) -> None:
    """Imports one version afresh, with all of its parsers."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "mapksy"]:
        del sys.modules[name]
    if is_released:
        sys.path.insert(0, str(HOME))
    generated = import_module("mapksy.generated")
    assert Path(generated.__path__[0]).is_relative_to(HOME) == is_released
    for module in pkgutil.walk_packages(generated.__path__, "mapksy.generated."):
        import_module(module.name)
    warnings.simplefilter("ignore", import_module("mapksy").StaleDataWarning)
    warm_up()


def _sides(
    run: Callable[..., Any],
    digest: Callable[[Any], Any],
    warm_up: Callable[[], object],
) -> tuple[Side, Side]:
    return (
        Side("", run, digest, partial(_start, False, warm_up)),
        Side(RELEASE, run, digest, partial(_start, True, warm_up)),
    )


def _load(source: Path | bytes) -> Any:
    return import_module("mapksy").load(source)


def _counts(m: Any) -> tuple[str, int, int, int]:
    return m.name, len(m.blocks), len(m.baked_blocks), len(m.items)


def _frames(path: Path) -> list[pd.DataFrame]:
    m = _load(path)
    return [pd.DataFrame(things.columns()) for things in (m.blocks, m.items)]


def _frames_of_dicts(path: Path) -> list[pd.DataFrame]:
    m = _load(path)
    return [pd.DataFrame([one.to_dict() for one in things]) for things in (m.blocks, m.items)]


def _names(frames: list[pd.DataFrame]) -> list[list[str]]:
    return [list(frame["model" if "model" in frame else "name"]) for frame in frames]


def names_and_places(source: Path | bytes) -> tuple[int, float]:
    """The length of all names and the sum of all x, of blocks, baked blocks and items."""
    m, letters, total = _load(source), 0, 0.0
    for blocks in (m.blocks, m.baked_blocks):
        for block in blocks:
            letters += len(block.name)
            total += (block.position or block.coord).x
    for item in m.items:
        letters += len(item.model)
        total += item.position.x
    return letters, total


def _rename(path: Path) -> bytes:
    m = _load(path)
    m.name = "Renamed"
    return bytes(m.to_bytes())


def _command(*arguments: object) -> str:
    with contextlib.redirect_stdout(io.StringIO()) as out:
        import_module("mapksy.cli.app").app(list(map(str, arguments)), standalone_mode=False)
    return out.getvalue()


def _dumped_names(text: str) -> list[str]:
    return [block["name"] for block in json.loads(text)["blocks"]]


def _edit(path: Path, edited: Path) -> None:
    m = _load(path)
    m.blocks[100].name, m.items[100].position = "Changed", (1, 2, 3)
    with warnings.catch_warnings(action="ignore"):
        m.save(edited)


def _info(name: str, package: Path, path: Path, scratch: Path) -> Side:
    """In an environment of its own, since the import hook of an editable install costs either side 10 ms."""
    venv.create(home := scratch / package.name, symlinks=True)
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "paths.pth").write_text(f"{package}\n{sysconfig.get_path('purelib')}\n")
    command = [home / "bin" / "python", "-m", "mapksy", "info", path]
    return Side(name, partial(subprocess.check_call, command, stdout=subprocess.DEVNULL))


def _gbx(folder: Path, scratch: Path) -> Iterator[Case]:
    largest = folder / LARGEST
    small = folder / "tm2020-item-refresh-base.Map.Gbx"
    edited = scratch / "edited.Gbx"

    def on_largest(run: Callable[[Path], Any], digest: Callable[[Any], Any]) -> tuple[Side, Side]:
        return _sides(partial(run, largest), digest, partial(run, small))

    yield Case("Load the largest GBX map", *on_largest(_load, _counts), speed=4, memory=2)
    ours, theirs = on_largest(_frames, _names)[0], on_largest(_frames_of_dicts, _names)[1]
    yield Case("The same, and DataFrames of blocks and items", ours, theirs, speed=10)
    yield Case("The same, and every name and place as objects", *on_largest(names_and_places, tuple), speed=2)
    modern = sorted(folder.glob("tm2020-*.Gbx"))
    sides = _sides(_load, _counts, partial(_load, small))
    yield Case(f"Load the {len(modern)} Trackmania 2020 maps", *sides, inputs=modern, median=2)
    yield Case(
        "Rename the largest map and save", *on_largest(_rename, lambda data: _counts(_load(data))), speed=4
    )
    yield Case("`dump` of the largest map", *on_largest(partial(_command, "dump"), _dumped_names), speed=3)
    in_a_fork(Side("", partial(_edit, largest, edited)))
    warm_up = partial(_command, "diff", small, ROOT / "samples" / "oval.Map.Gbx")
    sides = _sides(partial(_command, "diff", largest, edited), lambda text: "Changed" in text, warm_up)
    yield Case("`diff` of the largest map, with two edits", *sides, speed=3)
    by_size = sorted(folder.glob("*.Gbx"), key=lambda path: path.stat().st_size)
    middle = by_size[len(by_size) // 2]
    shutil.rmtree(ROOT / "build" / "lib", ignore_errors=True)
    _install(str(ROOT), current := scratch / "installed" / "current")
    ours, theirs = _info("", current, middle, scratch), _info(RELEASE, HOME, middle, scratch)
    yield Case("`mapksy info` on the median GBX map, whole process", ours, theirs, speed=1.5)


def _history(corpus: Path, path: Path) -> Iterator[Case]:
    def messages(findings: list[Any]) -> list[str]:
        return list(map(str, findings))

    generate(corpus, path, SIZE)
    loaded = cache(partial(_load, path))
    sides = _sides(lambda: loaded().check(), messages, loaded)
    yield Case("`check` of the 160 MB history, once loaded", *sides, speed=3)
    sides = _sides(
        lambda: _load(path).check(), messages, lambda: _load(ROOT / "samples" / "canvas.json").check()
    )
    yield Case("The same, with loading", *sides)


def _lookups(name: str, path: Path) -> Case:
    @cache
    def probes() -> tuple[Any, list[list[float]]]:
        m = _load(path)
        m.zones["icDamage"].index_at(0, 0)
        ends = (32 * m.game_layer.width, 32 * m.game_layer.height, 60)
        return m.zones["icDamage"], np.random.default_rng(1).uniform(0, ends, (LOOKUPS, 3)).tolist()

    def run() -> list[int]:
        zone, rows = probes()
        return [zone.index_at(x, y, time) for x, y, time in rows]

    return Case(f"{LOOKUPS:,} single lookups in a {name} zone", *_sides(run, list, probes), speed=5)


def cases(corpus: Path) -> Iterator[Case]:
    if not HOME.is_dir():
        _install(f"git+{ROOT.as_uri()}@{RELEASE}", HOME)
    with tempfile.TemporaryDirectory() as scratch:
        yield from _gbx(corpus / "gbx", Path(scratch))
        yield _lookups("tile", corpus / "teeworlds" / "ptum_infc_skull_b594.map")
        yield _lookups("quad", corpus / "teeworlds" / "ptum_infc_terraria_4678.map")
        yield from _history(corpus, Path(scratch, "history.json"))
