"""Teeworlds and DDNet maps, with the zones and entities of PTUM."""

from mapksy.generated.teeworlds.enums import Curve, EnvelopeKind, GameTile, TileFlag
from mapksy.teeworlds._entities import Entity, EntitySource
from mapksy.teeworlds._envelopes import Envelope
from mapksy.teeworlds._format import load
from mapksy.teeworlds._groups import Group
from mapksy.teeworlds._info import Info
from mapksy.teeworlds._layers import Layer, LayerKind, TileLayer
from mapksy.teeworlds._map import Map
from mapksy.teeworlds._record_layers import QuadLayer, SoundLayer
from mapksy.teeworlds._records import make_quad, make_source
from mapksy.teeworlds._resources import Image, Sound
from mapksy.teeworlds._zones import Zone

__all__ = [
    "Curve",
    "Entity",
    "EntitySource",
    "Envelope",
    "EnvelopeKind",
    "GameTile",
    "Group",
    "Image",
    "Info",
    "Layer",
    "LayerKind",
    "Map",
    "QuadLayer",
    "Sound",
    "SoundLayer",
    "TileFlag",
    "TileLayer",
    "Zone",
    "load",
    "make_quad",
    "make_source",
]
