"""Rules for PTUM's special groups: `#Zones`, `#Entities` and `#Generated`."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import SequenceMatcher

from mapksy._apps.check.teeworlds.games import Fault
from mapksy._apps.check.teeworlds.saved_map import SavedMap, is_named, name_of
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.generated.teeworlds.teeworlds_layer import TeeworldsLayer
from mapksy.teeworlds._groups import ENTITIES, GENERATED, ZONES

_SPECIAL = (ZONES, ENTITIES, GENERATED)
_CONTENTS = (
    (ENTITIES, "entity-layer-kind", TeeworldsLayer.QuadLayer, "quads"),
    (ZONES, "zone-layer-kind", TeeworldsLayer.QuadLayer | TeeworldsLayer.TileLayer, "tiles and quads"),
)


def special_groups(saved: SavedMap) -> Iterator[Fault]:
    for name, code, kinds, words in _CONTENTS:
        groups = [group for group in saved.groups if is_named(group, name)]
        if len(groups) > 1:
            yield Fault(
                "repeated-group", f"{len(groups)} groups are named {name}, and a server reads only the last"
            )
        for layer in (saved.layers[index] for group in groups[-1:] for index in saved.layer_range(group)):
            if not isinstance(layer.item.body, kinds):
                yield Fault(code, f"a server skips {layer.label} in {name}, which takes {words}")
    if count := sum(_is_generated(group) for group in saved.groups):
        yield Fault("generated-group", f"{count} {GENERATED} group(s) have to be removed before hosting")
    for group in saved.groups:
        if is_named(group, ZONES) and (
            not group.clip.is_used or min(group.clip.width, group.clip.height) > 0
        ):
            yield Fault("zones-not-clipped", f"{ZONES} is not clipped away, so players see it")
        name = name_of(group).decode("utf-8", "ignore")
        for special in () if is_named(group, *_SPECIAL) or _is_generated(group) else _SPECIAL:
            if _is_near(name, special):
                yield Fault("misspelled-group", f"a server ignores the group {name!r}; is {special} meant?")


def _is_generated(group: TeeworldsItems.Group) -> bool:
    return name_of(group).startswith(GENERATED.encode())


def _is_near(name: str, special: str) -> bool:
    """Whether the name differs only by letter case, spaces, a missing `#`, or a typo after the `#`."""
    name, special = "".join(name.split()).lower(), special.lower()
    return name == special[1:] or (
        name.startswith("#") and SequenceMatcher(None, name, special).ratio() >= 0.75
    )
