"""Teeworlds and DDNet maps, with the zones and entities of PTUM."""

from mapksy.teeworlds._envelopes import Curve, Envelope, EnvelopeKind
from mapksy.teeworlds._format import load
from mapksy.teeworlds._layers import Group, Layer, LayerKind, QuadLayer, SoundLayer, TileLayer, make_quad
from mapksy.teeworlds._map import Map
from mapksy.teeworlds._ptum import Entity, EntitySource, Zone
from mapksy.teeworlds._resources import Image, Info, Sound

__all__ = [
    "Curve",
    "Entity",
    "EntitySource",
    "Envelope",
    "EnvelopeKind",
    "Group",
    "Image",
    "Info",
    "Layer",
    "LayerKind",
    "Map",
    "QuadLayer",
    "Sound",
    "SoundLayer",
    "TileLayer",
    "Zone",
    "load",
    "make_quad",
]
