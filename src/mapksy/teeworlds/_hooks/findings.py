"""What cannot be read in a map, what is odd in it, and what breaks the PTUM rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import partial
from itertools import chain

from mapksy._errors import Finding, MapError, ParseError, Severity, unreadable, warning
from mapksy.teeworlds import _ptum
from mapksy.teeworlds._envelopes import Envelope
from mapksy.teeworlds._items import Item, Kind, grid_field, name_bytes
from mapksy.teeworlds._layers import Layer, LayerKind, QuadLayer, TileLayer, view_layer
from mapksy.teeworlds._map import NOT_A_MAP, Map
from mapksy.teeworlds._parts import Part
from mapksy.teeworlds._references import FIELDS, envelope_columns
from mapksy.teeworlds._resources import Image, Sound
from mapksy.teeworlds._store import Store

_EDITOR_LIMITS = {"author": 31, "version": 15, "credits": 127, "license": 31}
_STOCK_IMAGES = {"easter", "light", "moon", "mountains", "snow", "stars", "sun"} | {
    f"{theme}_{name}"
    for theme, names in {
        "bg": "cloud1 cloud2 cloud3",
        "desert": "doodads main mountains mountains2 sun",
        "generic": "deathtiles lamps shadows unhookable",
        "grass": "doodads main",
        "jungle": "background deathtiles doodads main midground unhookables",
        "winter": "doodads main mountains mountains2 mountains3",
    }.items()
    for name in names.split()
}
"""The external images of Teeworlds 0.6 and 0.7."""


def findings(map_: Map) -> Iterator[Finding]:
    """A part that cannot be read ends its own check with an error, and the others go on."""
    store = map_._node
    checks: list[partial[Iterator[Finding]]] = [partial(_container, store)]
    if store.is_map:
        game = map_.game_layer
        checks += [partial(_structure, map_), partial(_ptum_rules, map_)]
        checks += [partial(_text, map_, name) for name in (*_EDITOR_LIMITS, "settings")]
        checks += [partial(_layer, store, game, view_layer(item)) for item in store.all_layers()]
        checks += [partial(_image, one) for one in map_.images]
        checks += [partial(_sound, one) for one in map_.sounds]
        checks += [partial(_envelope, number, one) for number, one in enumerate(map_.envelopes)]
    else:
        yield Finding(Severity.ERROR, "not-a-map", NOT_A_MAP)
    items = chain(store.all_layers(), *(items for kind, items in store.items.items() if kind != Kind.layer))
    parts = [part for item in items for part in item.parts.values() if part]
    checks += [partial(_block, part) for part in (*parts, *store.spare_blocks)]
    reported = set()
    for check in checks:
        try:
            yield from check()
        except MapError as error:
            place = (error.field, error.stream) if isinstance(error, ParseError) else str(error)
            if check.func is not _block or place not in reported:
                yield unreadable(error)
            reported.add(place)


def _container(store: Store) -> Iterator[Finding]:
    file = store.datafile
    if (file.stated_size, file.stated_swap_size) != (file.right_size, file.right_swap_size):
        stated, right = (
            f"{file.stated_size} and {file.stated_swap_size}",
            f"{file.right_size} and {file.right_swap_size}",
        )
        yield warning("header-size", f"the header gives the sizes {stated} for {right}")
    if count := len(file.trailer + file.reserved_before_items + file.reserved_before_blocks):
        yield warning("trailing-bytes", f"{count} bytes of the file belong to no item or block")
    if wrong := [index for index, item in enumerate(file.items) if item.stated_size != len(item.body)]:
        yield warning("item-size", f"{len(wrong)} item(s) state a wrong size, first item {wrong[0]}")
    for item in store.too_short:
        yield warning("short-item", f"item {item.index} is too short for its type, and is ignored")
    for section in store.sections:
        if section.kind != Kind.uuid_type and len({one.head.id for one in section.items}) < len(
            section.items
        ):
            yield warning("item-ids", f"the items of type {section.type_id} repeat their ids")


def _block(part: Part) -> Iterator[Finding]:
    """Reads the blocks that no model has, too."""
    size, block = len(part.open()), part.block
    if block and part.expanded is None and size != block.node.len_data and part.is_as_stored():
        yield warning("block-size", f"{block} holds {size:,} bytes, not the stated {block.node.len_data:,}")


def _cut_name(item: Item, label: str) -> Iterator[Finding]:
    name = name_bytes(item.fields.name) if hasattr(item.fields, "name") else b""
    if name.decode("utf-8", "ignore").encode() != name:
        yield warning("broken-name", f"the name of {label} is not UTF-8, or is cut inside a character")


def _structure(map_: Map) -> Iterator[Finding]:
    store, games = map_._node, len(_ptum.game_layers(map_._node))
    if not games:
        yield warning("no-game-layer", "the map has no game layer")
    elif games > 1:
        yield warning("several-game-layers", f"the map has {games} game layers, of which the last counts")
    loaded = set(store.loaded[Kind.group])
    for number, group in enumerate(store.items[Kind.group]):
        yield from _cut_name(group, f"group {number}")
        if group in loaded and len(store.loaded_layers(group)) != group.content.count:
            yield warning("missing-layer", f"group {number} lists layers that do not exist")
    for layer, count in Counter(map_.layers).items():
        if count > 1:
            yield warning("shared-layer", f"{layer._label()} is listed {count} times, which DDNet refuses")
    if store.spare_layers:
        yield warning("unused-layer", f"{len(store.spare_layers)} layer(s) are in no group")
    for item in store.items[Kind.automapper]:
        if item.content and (not item.subject or not -1 <= item.content.config < 0x10000):
            yield warning(
                "automapper", f"the automapper in item {item.index} has no layer or no valid rule set"
            )


def _text(map_: Map, name: str) -> Iterator[Finding]:
    text = getattr(map_.info, name)
    if text is None:
        yield warning("info-not-text", f"the info's {name} points at something that is no text")
    elif name in _EDITOR_LIMITS and len(text.encode()) > _EDITOR_LIMITS[name]:
        yield warning(
            "long-info", f"the info's {name} is over the {_EDITOR_LIMITS[name]} bytes that editors keep"
        )


def _layer(store: Store, game: TileLayer | None, layer: Layer) -> Iterator[Finding]:
    label, item = layer._label(), layer._node
    if layer.kind == LayerKind.UNKNOWN:
        yield warning(
            "unknown-layer", f"item {item.index} is a layer of the unknown type {item.content.type}"
        )
        return
    yield from _cut_name(item, label)
    if isinstance(layer, TileLayer):
        field, records = grid_field(item.fields), layer.tiles
        if item.fields.flags != item.fields.kind:
            yield warning(
                "unknown-tile-flags", f"{label} has the flags {item.fields.flags}, probably a mod's"
            )
        if game and field != "tiles_block" and (game.width, game.height) != (layer.width, layer.height):
            yield warning("physics-size", f"{label} is not as large as the game layer")
    else:
        name = "quads" if isinstance(layer, QuadLayer) else "sources"
        field, records = f"{name}_block", getattr(layer, name)
    if item.parts[field] and (surplus := len(layer._open(field)) - records.nbytes):
        yield warning("surplus-data", f"the block of {label} has {surplus:,} bytes more than it needs")
    for what, attribute in FIELDS.items():
        used = {getattr(item.fields, attribute, -1)}
        for column in envelope_columns(layer) if what == "envelope" else ():
            used.update(column.tolist())
        if (last := max(used)) >= (count := len(store.items[Kind.__members__[what]])):
            yield warning(f"missing-{what}", f"{label} refers to {what} {last}, but the map has {count}")


def _image(image: Image) -> Iterator[Finding]:
    name, pixels = image.name, image.pixels
    if pixels is None and name not in _STOCK_IMAGES:
        yield warning("external-image", f"the image {name!r} is neither embedded nor one of Teeworlds' own")
    elif pixels is not None and pixels.shape[2] == 3 and not image._is_declared_rgb():
        yield warning("undeclared-rgb", f"the image {name!r} has no alpha channel, and does not say so")


def _sound(sound: Sound) -> Iterator[Finding]:
    name = sound.name
    if sound.data is None:
        yield warning(
            "external-sound", f"the sound {name!r} is not embedded, and the game has none of its own"
        )


def _envelope(number: int, envelope: Envelope) -> Iterator[Finding]:
    item, times = envelope._node, envelope.points["time"]
    yield from _cut_name(item, f"envelope {number}")
    if item.points and item.points.is_as_stored() and len(times) != item.content.count:
        yield warning("missing-points", f"envelope {number} lists points that do not exist")
    elif not len(times):
        yield warning("empty-envelope", f"envelope {number} has no points")
    if (times[1:] < times[:-1]).any():
        yield warning("envelope-order", f"the points of envelope {number} are not in order of time")


def _ptum_rules(map_: Map) -> Iterator[Finding]:
    store, special = map_._node, (_ptum.ZONES, _ptum.ENTITIES, _ptum.GENERATED)
    for name in special[:2]:
        if (count := sum(_ptum.is_named(group, name) for group in store.items[Kind.group])) > 1:
            yield warning(
                "repeated-group", f"{count} groups are named {name}, and a server reads only the last"
            )
    if count := len(map_.generated_groups):
        yield warning("generated-group", f"{count} #Generated group(s) have to be removed before hosting")
    for group in map_.groups:
        if _ptum.is_named(group._node, _ptum.ZONES) and (not group.clipping or min(group.clip[2:]) > 0):
            yield warning("zones-not-clipped", "#Zones is not clipped away, so players see it")
        for name in special if not _ptum.is_named(group._node, *special) else ():
            if _is_near(group.name, name):
                yield warning(
                    "misspelled-group", f"a server ignores the group {group.name!r}; is {name} meant?"
                )
    for layer in _ptum.special_layers(store, _ptum.ENTITIES):
        if not isinstance(layer, QuadLayer):
            yield warning(
                "entity-layer-kind", f"a server skips {layer._label()} in #Entities, which takes quads"
            )
    for layer in _ptum.special_layers(store, _ptum.ZONES):
        if not isinstance(layer, TileLayer | QuadLayer):
            yield warning("zone-layer-kind", f"a server skips {layer._label()} in #Zones")
        elif getattr(layer._node.fields, "has_runs", False):
            yield warning(
                "zone-runs", f"{layer._label()} in #Zones is stored as runs, which InfClass misreads"
            )


def _is_near(name: str, special: str) -> bool:
    """Another letter case, stray spaces, no `#`, or after a `#` a slip of a letter or two."""
    name, special = "".join(name.split()).lower(), special.lower()
    return name == special[1:] or (
        name.startswith("#") and SequenceMatcher(None, name, special).ratio() >= 0.75
    )
