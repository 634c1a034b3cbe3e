"""Rules for images, sounds, envelopes and the info item."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from typing import Any

from mapksy._apps.check.teeworlds.games import (
    CRASHES,
    DDNET,
    INFCLASS,
    MAX_RESOURCES,
    TW06,
    TW07,
    UNCHECKED,
    Effect,
    Fault,
    Game,
    fault_for,
    note_for,
)
from mapksy._apps.check.teeworlds.layers import broken_name
from mapksy._apps.check.teeworlds.saved_map import Kind, Reader, SavedMap, name_of, present, size_of
from mapksy._apps.check.teeworlds.stock_images import STOCK_IMAGES, changed_tiles_in_use
from mapksy._errors import MapError
from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems

_EDITOR_LIMITS = {"author": 31, "version": 15, "credits": 127, "license": 31}
_NOT_SHOWN = Effect("does not show it")
_EMBED = "embed it, as `mapksy convert --target` does from `--images`"
_TILES_ACROSS = 16


def is_from_07(saved: SavedMap) -> bool:
    """Whether the map was made for Teeworlds 0.7. Image version 2 alone is no proof: the 0.6.4 editor writes it too."""
    if any(grid.has_runs for _, grid in saved.grids) or any(one.has_wide_points for one in saved.envelopes):
        return True
    only_07 = STOCK_IMAGES[TW07] - STOCK_IMAGES[TW06]
    images = (
        saved.model.images[at] for at, one in enumerate(saved.images) if one.is_external and one.version > 1
    )
    return any(_name_or_none(image) in only_07 for image in images)


def _name_or_none(image: Any) -> str | None:
    try:
        return str(image.name)
    except MapError:  # `images` reports it.
        return None


def _name(saved: SavedMap, item: Any, label: str, reader: Reader) -> Generator[Fault, None, str | None]:
    """Yields what is wrong with the name of an image or sound, and returns it if it can be read."""
    try:
        if (
            0 <= item.name_block < saved.file.num_blocks
            and not saved.file.blocks[item.name_block].may_be_text
        ):
            raise MapError("its name is a block that is too large to be text")
        name = saved.block(item.name_block).partition(b"\0")[0]
    except MapError as error:
        effects = {} if 0 <= item.name_block < saved.file.num_blocks else {INFCLASS: CRASHES}
        yield saved.unreadable(label, error, effects, reader) or saved.infclass_fault(
            "no-name", f"{label} has no name"
        )
        return None
    yield from broken_name(name, label, {})
    return name.decode("utf-8", "ignore")


def images(saved: SavedMap) -> Iterator[Fault]:
    tilesets = {grid.image for _, grid in saved.grids}
    other_games = [TW07] if not is_from_07(saved) else [game for game in Game if game != TW07]
    for number in range(len(saved.images)):
        yield from _image(saved, number, number in tilesets, other_games)
    if (count := len(saved.images)) > MAX_RESOURCES:
        effects = dict.fromkeys(Game, Effect(f"shows only the first {MAX_RESOURCES}")) | {TW06: CRASHES}
        yield Fault(
            "too-many-images", f"the map has {count} images", effects, f"keep at most {MAX_RESOURCES}"
        )


def _image(saved: SavedMap, number: int, is_tileset: bool, other_games: list[Game]) -> Iterator[Fault]:
    """`other_games` are the games whose stock tilesets are not those that the map was made with."""
    image = saved.images[number]
    name = yield from _name(saved, image, f"image {number}", lambda map_: map_.images[number].name)
    label = f"the image {name!r}" if name else f"image {number}"
    if not image.is_external:
        yield from _pixels(saved, image, label, lambda map_: map_.images[number].pixels)
    elif name is not None and (lacking := [game for game in Game if name not in STOCK_IMAGES[game]]):
        make = fault_for if TW07 in lacking else note_for
        yield make(
            "external-image", f"{label} is not embedded", dict.fromkeys(lacking, Effect("lacks it")), _EMBED
        )
    elif name in STOCK_IMAGES[TW07] and changed_tiles_in_use(saved.model, number):
        effects = dict.fromkeys(other_games, Effect("has other tiles where the map uses it"))
        yield note_for("image-layout", f"{label} is not embedded", effects, _EMBED)
    is_odd = image.width % _TILES_ACROSS or image.height % _TILES_ACROSS
    if is_tileset and is_odd and not image.is_external:
        effects = {
            DDNET: Effect("takes it off the layer in its editor"),
            TW07: Effect("cannot cut it into tiles"),
        }
        message = f"{label} is on a tile layer, and is {image.width} by {image.height}"
        yield Fault("odd-tileset", message, effects, f"scale it to multiples of {_TILES_ACROSS}")


def _pixels(saved: SavedMap, image: TeeworldsItems.Image, label: str, reader: Reader) -> Iterator[Fault]:
    count = image.width * image.height
    is_rgb = getattr(image, "format", None) == TeeworldsItems.PixelFormat.rgb
    try:
        if min(image.width, image.height) <= 0:
            raise MapError(f"its size is {image.width} by {image.height}")
        size = len(saved.block(image.pixels_block, count * (3 if is_rgb else 4)))
    except MapError as error:
        effects = {DDNET: _NOT_SHOWN, **UNCHECKED}
        undeclared = Fault("undeclared-rgb", f"{label} has no alpha channel, and does not say so", effects)
        yield saved.unreadable(label, error, effects, reader) or undeclared
        return
    if is_rgb:
        effects = {DDNET: _NOT_SHOWN} | ({INFCLASS: CRASHES} if size < count * 4 else {})
        yield fault_for("rgb-image", f"{label} has no alpha channel", effects)


def sounds(saved: SavedMap) -> Iterator[Fault]:
    for number, sound in enumerate(saved.sounds):
        yield from _sound(saved, number, sound)
    if (count := len(saved.sounds)) > MAX_RESOURCES:
        effects = {DDNET: Effect(f"plays only the first {MAX_RESOURCES}")}
        yield Fault(
            "too-many-sounds", f"the map has {count} sounds", effects, f"keep at most {MAX_RESOURCES}"
        )


def _sound(saved: SavedMap, number: int, sound: TeeworldsItems.Sound) -> Iterator[Fault]:
    name = yield from _name(saved, sound, f"sound {number}", lambda map_: map_.sounds[number].name)
    label = f"the sound {name!r}" if name else f"sound {number}"
    if sound.is_external:
        yield Fault("external-sound", f"{label} is not embedded, and the game has none of its own")
        return
    try:
        size = len(saved.block(sound.data_block))
    except MapError as error:
        effects = {DDNET: Effect("does not play it"), INFCLASS: CRASHES}
        yield from present(saved.unreadable(label, error, effects, lambda map_: map_.sounds[number].data))
        return
    if not 0 <= sound.stated_size <= size:
        message = f"{label} has {size:,} bytes, not the stated {sound.stated_size:,}"
        yield fault_for("sound-size", message, {INFCLASS: CRASHES})


def envelopes(saved: SavedMap) -> Iterator[Fault]:
    is_wide = any(one.has_wide_points for one in saved.envelopes)
    size = sum(len(head.body) for head in saved.heads(Kind.points)[:1])
    count = size // size_of(TeeworldsEnvelope.WidePoint if is_wide else TeeworldsEnvelope.Point)
    for number, envelope in enumerate(saved.envelopes):
        yield from broken_name(name_of(envelope), f"envelope {number}", {})
        if not envelope.count:
            yield Fault("empty-envelope", f"envelope {number} has no points")
        elif not 0 <= envelope.first < envelope.first + envelope.count <= count:
            effects = UNCHECKED if envelope.count > 0 else {}
            yield Fault("missing-points", f"envelope {number} lists points that do not exist", effects)
    if is_wide:
        effects = dict.fromkeys((TW06, INFCLASS), Effect("misreads the animations"))
        yield note_for("wide-points", "the envelope points have 0.7's layout", effects)


def envelope_points(saved: SavedMap) -> Iterator[Fault]:
    for number, envelope in enumerate(saved.model.envelopes):
        try:
            times, curves = envelope.points["time"], envelope.points["curve"]
        except MapError as error:
            yield from present(saved.unreadable(f"envelope {number}", error, {}))
            continue
        if (times[1:] < times[:-1]).any():
            yield Fault("envelope-order", f"the points of envelope {number} are not in order of time")
        if (curves[:-1] == TeeworldsEnvelope.Curve.bezier).any():
            effects = dict.fromkeys((TW06, INFCLASS), Effect("treats it as linear"))
            yield note_for(
                "bezier-curve", f"envelope {number} has a bezier curve", effects, "use another curve"
            )


def info(saved: SavedMap) -> Iterator[Fault]:
    """Checks the info's texts. `datafile.blocks` reports a block that cannot be read."""
    for name, limit in _EDITOR_LIMITS.items():
        try:
            text = getattr(saved.model.info, name)
        except MapError:
            continue
        if text is None:
            yield Fault("info-not-text", f"the info's {name} refers to a block that is not text")
        elif len(text.encode()) > limit:
            yield Fault("long-info", f"the info's {name} is over the {limit} bytes that editors keep")
    for item in saved.bodies(Kind.info)[:1]:
        if getattr(item, "settings_block", -1) >= saved.file.num_blocks:
            error = MapError(f"there is no data block {item.settings_block}")
            yield from present(saved.unreadable("the info", error, {}, lambda map_: map_.info.settings))
