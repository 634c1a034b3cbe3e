"""The places where layers refer to images, sounds and envelopes by position."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mapksy._errors import ParseError
from mapksy.teeworlds._layers import Layer, QuadLayer, SoundLayer, view_layer
from mapksy.teeworlds._store import Store

if TYPE_CHECKING:
    from numpy.typing import NDArray

FIELDS = {"image": "image", "sound": "sound", "envelope": "color_envelope"}
"""For each thing that is referred to, the attribute of a layer that can name one."""


def envelope_columns(layer: Layer) -> list[NDArray[Any]]:
    """The envelope numbers of a layer's quads or sources, as writable views."""
    if not isinstance(layer, QuadLayer | SoundLayer):
        return []
    records = layer.quads if isinstance(layer, QuadLayer) else layer.sources
    return [records[name] for name in records.dtype.names or () if name.endswith("_envelope")]


def renumber(store: Store, what: str, moves: list[int]) -> None:
    """Makes references follow. Those that were none, or led nowhere, stay as they are stored."""
    layers = list(map(view_layer, store.all_layers()))
    columns = []
    for layer in layers if what == "envelope" else ():  # Before any change, since a limit can stop it.
        try:
            columns += envelope_columns(layer)
        except (
            ParseError
        ):  # No game can read this layer either. It is saved as it is, and `check` reports it.
            continue
    for layer in layers:
        number = getattr(layer, FIELDS[what], None)
        if number is not None and number < len(moves):
            setattr(layer, FIELDS[what], moves[number])
    for column in columns:
        is_known = (column >= 0) & (column < len(moves))
        column[is_known] = [moves[number] for number in column[is_known].tolist()]
