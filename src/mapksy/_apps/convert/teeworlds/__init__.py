"""Converts a Teeworlds map for one game, or for hosting."""

from __future__ import annotations

from mapksy._apps.check.teeworlds import fatal_faults
from mapksy._apps.check.teeworlds.games import TW07, Game
from mapksy._apps.check.teeworlds.resources import is_from_07
from mapksy._apps.check.teeworlds.saved_map import SavedMap
from mapksy._apps.convert.options import Converted, Target
from mapksy._apps.convert.teeworlds import repairs, stock_images, versions
from mapksy._apps.convert.teeworlds.tidying import tidy
from mapksy._errors import TargetError, WriteError
from mapksy.teeworlds._format import read
from mapksy.teeworlds._map import NOT_A_MAP, Map


def convert(map_: Map, target: Target) -> Converted:
    """Dropping `#Generated` is what `host` asks for, so it is not listed as a loss."""
    target.allow("a Teeworlds map", "host", "target", "images", "mirror", "optimize")
    if target.images and not target.target:
        raise TargetError("the option images needs a target")
    data, limits = map_.to_bytes(), map_._limits
    if target.mirror or target.optimize:
        data = _edited(read(data, limits), target)
    if not (target.host or target.target):
        return Converted(data)
    copy = read(data, limits)
    if target.host:
        copy.remove_generated()
    if not target.target:
        return Converted(copy.to_bytes())

    game, source = Game(target.target), SavedMap(data, limits)
    if not source.is_map:
        raise WriteError(NOT_A_MAP)
    from_07 = is_from_07(source)
    losses = (
        *repairs.drop_unreadable(copy),
        *repairs.drop_excess_images(copy, game),
        *stock_images.embed(copy, game, from_07, target.images),
        *repairs.drop_game_layers(copy, game),
        *repairs.drop_garbled_layers(copy, game),
        *repairs.drop_excess_spawns(copy, game),
        *repairs.fit_tile_layers(copy, game),
        *repairs.fit_tilesets(copy),
        *repairs.clear_dangling_references(copy, game),
        *repairs.fit_envelopes(copy, game),
    )
    # Teeworlds 0.7 reads the older item versions too, and other tools accept DDNet's features only with those.
    needs_07 = from_07 and stock_images.relies_on_07(copy)
    as_07 = game == TW07 and (needs_07 or not versions.has_ddnet_features(copy))
    versions.set_versions(copy, as_07=as_07, has_wide_points=game == TW07)
    data = tidy(copy)
    if left := fatal_faults(SavedMap(data, limits), game):
        fault = left[0]._replace(remedy=left[0].remedy or "fix it by hand")
        raise WriteError(f"converting cannot fix this: {fault.finding(game).message}")
    return Converted(data, losses)


def _edited(copy: Map, target: Target) -> bytes:
    if target.mirror:
        copy.mirror(target=target.target)
    if target.optimize:
        copy.optimize()
    return copy.to_bytes()
