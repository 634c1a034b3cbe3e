"""Chooses between the item versions of Teeworlds 0.7 and the older ones, which every game reads."""

from __future__ import annotations

from mapksy.generated.teeworlds.teeworlds_envelope import TeeworldsEnvelope
from mapksy.generated.teeworlds.teeworlds_items import TeeworldsItems
from mapksy.teeworlds import LayerKind, Map, TileLayer

_TEEWORLDS_LAYERS = (LayerKind.TILES, LayerKind.GAME, LayerKind.QUADS, LayerKind.UNKNOWN)


def has_ddnet_features(map_: Map) -> bool:
    """Whether the map has physics layers, sounds, automappers or server settings, which Teeworlds ignores."""
    has_layers = any(layer.kind not in _TEEWORLDS_LAYERS for layer in map_.layers)
    automappers = map_._content.loaded.indices(TeeworldsItems.Kind.automapper)
    return has_layers or bool(map_.sounds or map_.info.settings or automappers)


def set_versions(map_: Map, *, as_07: bool, has_wide_points: bool) -> None:
    """Stores tiles and images as 0.7 or as the other games do. Like 0.7's editor, it widens points only for beziers."""
    for layer in map_._content.all_layers():
        if isinstance(layer, TileLayer):
            layer._upgrade()
            layer._set_runs(as_07)
    for image in map_.images:
        if not image.is_external:
            image.pixels = image.pixels  # Assigning stores them as RGBA.
        image._set_version(1)  # This drops the pixel format, which version 2 then gets as RGBA.
        if as_07:
            image._set_version(2)
    has_beziers = any(
        (envelope.points["curve"] == TeeworldsEnvelope.Curve.bezier).any()
        or any(envelope.points["handles"].tobytes())
        for envelope in map_.envelopes
    )
    for envelope in map_.envelopes:
        envelope._set_wide(has_wide_points and has_beziers)
