"""Draws a GBX map from above, with x to the right and z down. A block's name tells whether it is road or scenery."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from mapksy._apps.render import gbx_footprints as footprints
from mapksy._apps.render.gbx_footprints import SLAB, Footprint, Model
from mapksy._apps.render.plan import (
    CHECKPOINT,
    CIRCLE,
    FINISH,
    SQUARE,
    START,
    Array,
    Key,
    Markers,
    Plan,
    Ramp,
    Shapes,
    Time,
    counted,
    place,
    table,
)
from mapksy.gbx._file.text import plain_text
from mapksy.gbx._map.elements.blocks import Block
from mapksy.gbx._map.elements.items import Item
from mapksy.gbx._map.model import Map
from mapksy.gbx._map.values import WaypointKind

_ROLES = (
    ("hidden", "Clip|Remover|Pillar|TMUnlimiter"),
    ("water", "Deco(Wall)?Water|DecoLake"),
    (
        "scenery",
        "Deco(?!Wall$)|Control|Sign(?!Barrier)|Light|(?<!Checkpoint)Screen|Podium|Rail|Tree|Roof|Chalet",
    ),
    ("scenery", "Stadium(Tube|Fabric|Sculpt|Inflat)|TrackWall|Structure|Stage|Stand|Canopy|^PlatformBase"),
    ("scenery", "Platform(?!.*(Checkpoint|To)).*Wall|(Field|Wall)Fence"),
    ("slab", "Platform|Circuit|Arena(?!Tu)|Parvis|Esplanade|Castle(Center|Border|Wall|Tunnel)|Open.*Zone"),
    (
        "road",
        "Road|[Ww]ay|Tunnel|Bridge|Tube|Trench|Viaduc|Path|Croisette|Corniche|GreatWall|Loop|Ramp(?!art)",
    ),
    ("road", "Turbo|Hole|Bump|Jump|Tilt|(?<!Cliff[0-9])Slope|GT|SpeedUp|Spin|Wheeling|RallyHill[0-9]"),
    ("road", "Check[Pp]oint|Start|Finish|Gate|To(Low|Medium)"),
    ("water", "Water(?!Cliff|Hill)|Lake|Sea(?!Cliff)|Pool|Harbor$"),
    (
        "terrain",
        "Grass|Dirt|Hill|Cliff|Land|Beach|Forest|Field|Rock|Snow|Ice|To?undra|Desert|Canyon|Flat|Base$",
    ),
)
"""The first pattern that matches a block's name gives its role. A name that matches none is scenery."""
_LONGEST_NAME = 10_000
_PLANT = re.compile("Tree|Fir|Palm|Bush|Cact|Cypress|Forest|^(Spring|Summer|Fall|Winter)")

_TRACK = ((50, 95, 200), (45, 175, 205), (150, 225, 190), (255, 235, 130), (255, 160, 70))
_BACKDROPS = {
    "water": ((27, 45, 70), (30, 52, 82)),
    "terrain": ((33, 45, 39), (58, 68, 50)),
    "scenery": ((50, 54, 64), (82, 86, 98)),
}
_PLANTS, _ITEMS = Key("plant", (56, 104, 66), "circle"), Key("item", (176, 150, 140), "dot")
_WAYPOINTS = {
    WaypointKind.CHECKPOINT: Key("checkpoint", CHECKPOINT, "diamond"),
    WaypointKind.FINISH: Key("finish", FINISH, "flag"),
    WaypointKind.START: Key("start", START, "arrow"),
    WaypointKind.START_FINISH: Key("start and finish", (255, 255, 255), "arrow"),
}


class _Placed(NamedTuple):
    """The outlines of blocks in metres, and their heights. A point is the complex number x + z * 1j."""

    points: Array
    heights: Array


def label(name: str | None) -> str:
    """A name without its style codes. Only its start can fit on the page."""
    return plain_text((name or "")[:_LONGEST_NAME])


@lru_cache(maxsize=4096)
def _role(name: str) -> str:
    name = name[-120:].rpartition("\\")[2]
    return next((role for role, pattern in _ROLES if re.search(pattern, name)), "scenery")


def _xz(points: Array) -> Array:
    return np.stack([points.real, points.imag], axis=-1)


class _Site:
    """Moves and turns an outline, which is given in cells, to the place of each block."""

    def __init__(self, map_: Map) -> None:
        self.cell, self.layer = map_.cell_size.x, map_.cell_size.y
        self.base = map_._elements.rows("blocks").context.ground or 0

    def place(self, outline: Array, footprint: Footprint, blocks: Sequence[Block]) -> Iterator[_Placed]:
        if spots := [(*one.grid_coord, one.direction % 4) for one in blocks if not one.is_free]:
            x, y, z, direction = np.array(spots).T
            turned = np.array([outline * factor + shift for factor, shift in map(footprint.turned, range(4))])
            yield _Placed(
                (turned[direction] + (x + z * 1j)[:, None]) * self.cell, (y - self.base) * self.layer
            )
        if free := [(*at, *one.rotation) for one in blocks if (at := one.position) and one.rotation]:
            x, y, z, yaw, pitch, roll = table(free, 6).T[..., None]
            # A free block turns about its own corner: by pitch about x, then roll about z, then yaw about y.
            across = outline.real * np.cos(roll) + outline.imag * np.sin(pitch) * np.sin(roll)
            turned = (across + outline.imag * np.cos(pitch) * 1j) * np.exp(-1j * yaw)
            yield _Placed(turned * self.cell + x + z * 1j, y[:, 0])


def _stacked(parts: Sequence[_Placed], corners: int) -> _Placed:
    """Joins the parts, sorted so that higher outlines are drawn over lower ones."""
    points = np.concatenate([np.empty((0, corners), complex), *(part.points for part in parts)])
    heights = np.concatenate([np.empty(0), *(part.heights for part in parts)])
    order = np.argsort(heights, kind="stable")
    return _Placed(points[order], heights[order])


def _track(site: _Site, roads: dict[Model, list[Block]], slabs: dict[Model, list[Block]]) -> _Placed:
    models = slabs | roads
    spots = {
        model: [(*one.grid_coord, one.direction) for one in blocks if not one.is_free]
        for model, blocks in models.items()
    }
    alike: defaultdict[tuple[Footprint, float], list[Block]] = defaultdict(list)
    for model, footprint in footprints.fit(spots, set(slabs)).items():
        alike[footprint, 1.0 if model in slabs else 0.7] += models[model]
    parts = [
        part
        for (footprint, width), blocks in alike.items()
        for outline in footprint.outlines(width)
        for part in site.place(outline, footprint, blocks)
    ]
    return _stacked(parts, footprints.CORNERS)


def _items(items: Sequence[Item], cell: float, has_track: bool) -> Iterator[Shapes]:
    is_plant = {model: bool(_PLANT.search(model[-80:])) for model in {one.model for one in items}}
    for key, outline, size in ((_PLANTS, CIRCLE[::4], cell / 4), (_ITEMS, SQUARE, cell / 7)):
        own = [(*one.position, one.rotation.yaw) for one in items if is_plant[one.model] == (key is _PLANTS)]
        rows = table(own, 4)
        points = place(outline, rows[:, [0, 2]], size, -rows[:, 3])
        yield Shapes(points, key.color, is_backdrop=has_track, legend={key: True})


def _waypoints(map_: Map, site: _Site) -> Iterator[Markers]:
    kinds: defaultdict[WaypointKind | None, list[Block | Item]] = defaultdict(list)
    for one in map_.waypoints():
        kinds[one.waypoint_kind].append(one)
    for kind, key in _WAYPOINTS.items():
        # A waypoint is a line from its middle to a point ahead of it. Before turning, ahead is +z.
        blocks = [one for one in kinds[kind] if isinstance(one, Block)]
        lines = [part.points for part in site.place(np.array([0.5 + 0.5j, 0.5 + 1j]), SLAB, blocks)]
        x, _, z, yaw = table(
            [(*one.position, one.rotation.yaw) for one in kinds[kind] if isinstance(one, Item)], 4
        ).T
        lines.append(np.stack([x + z * 1j, x + z * 1j + 1j * np.exp(-1j * yaw)], axis=1))
        middles, ahead = np.concatenate(lines).T
        yield Markers(key, _xz(middles), np.angle(ahead - middles))


def plan(map_: Map, time: Time | None) -> Plan:
    site, blocks = _Site(map_), (*map_.blocks, *map_.unlimiter_blocks)
    models: defaultdict[Model, list[Block]] = defaultdict(list)
    for block in blocks:
        models[block.name, block.variant].append(block)
    roles: defaultdict[str, dict[Model, list[Block]]] = defaultdict(dict)
    for model, own in models.items():
        roles[_role(model[0])][model] = own

    track = _track(site, roles["road"], roles["slab"])
    has_track = len(track.heights) > 1
    ramp = Ramp.over(track.heights, _TRACK)
    backdrops = []
    for role, colors in _BACKDROPS.items():
        square = (SQUARE * (0.8 if role == "scenery" else 1) + 0.5) @ [1, 1j]
        members = [one for own in roles[role].values() for one in own]
        points, heights = _stacked(list(site.place(square, SLAB, members)), 4)
        shades = Ramp.over(heights, colors).shade(heights)
        backdrops.append(
            Shapes(_xz(points), shades, is_backdrop=has_track, legend={Key(role, colors[1]): True})
        )
    plants, items = _items(map_.items, site.cell, has_track)
    road = Shapes(_xz(track.points), ramp.shade(track.heights), outlined=True)
    return Plan(
        title=label(map_.name),
        caption=", ".join([str(map_.environment), *counted(block=len(blocks), item=len(map_.items))]),
        layers=[*backdrops, plants, road, items],
        markers=list(_waypoints(map_, site)),
        ramp=ramp if len(track.heights) else None,
        axes="xz",
        points_down=True,
        unit="m",
    )
