"""The games that load maps, and the effect that a fault in a map has on each game."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple

from mapksy._errors import Finding, Severity


class Game(StrEnum):
    """A server with its client. The rules are from the source of these versions."""

    DDNET = "ddnet"
    """ddnet/ddnet at 28baa427."""
    TW06 = "teeworlds-0.6"
    """teeworlds/teeworlds at 0.6.5."""
    TW07 = "teeworlds-0.7"
    """teeworlds/teeworlds at 0.7.5."""
    INFCLASS = "infclass"
    """infclass/teeworlds-infclassR at 4a822d99. It sends a rewritten copy of each map to 0.6 clients."""

    @property
    def label(self) -> str:
        return {Game.DDNET: "DDNet", Game.INFCLASS: "InfClass"}.get(self, self.replace("-", " ").title())


DDNET, TW06, TW07, INFCLASS = Game


MAX_RESOURCES = 64
"""The number of images that a client can hold. DDNet has the same limit for sounds."""


class Effect(NamedTuple):
    """What a fault does to a game. `words` follow the game's name, as in "DDNet refuses the map"."""

    words: str
    is_fatal: bool = False


REFUSES = Effect("refuses the map", True)
CANNOT_READ = Effect("cannot read the layer", True)
CRASHES = Effect("can crash", True)
Effects = Mapping[Game, Effect]
UNCHECKED: Effects = dict.fromkeys((TW06, TW07, INFCLASS), CRASHES)
"""These games do not validate sizes and indices, so they read past the end of their data."""


class Fault(NamedTuple):
    """A problem that a rule found, with its effect on each game. `finding` words it for one target."""

    code: str
    message: str
    effects: Effects = MappingProxyType({})
    remedy: str = ""
    """What the user should do. If it is empty, the advice is to convert the map."""
    shown: Collection[Game | None] = (None, *Game)
    """The targets whose check lists this fault. None stands for a check without a target."""
    severity: Severity = Severity.WARNING
    """The severity in a check without a target."""

    def stops(self, game: Game) -> bool:
        return game in self.effects and self.effects[game].is_fatal

    def finding(self, target: Game | None) -> Finding:
        if target is None and self.severity == Severity.ERROR:
            return Finding(self.severity, self.code, self.message)
        effects = [
            f"{game.label} {one.words}" for game, one in self.effects.items() if target in (None, game)
        ]
        message = self.message
        if effects:
            remedy = self.remedy or f"`mapksy convert --target {target or 'GAME'}` fixes that"
            message = f"{message}: {', '.join(effects)}; {remedy}"
        return Finding(
            Severity.ERROR if target and self.stops(target) else Severity.WARNING, self.code, message
        )


def fault_for(code: str, message: str, effects: Effects, remedy: str = "") -> Fault:
    """A fault that is listed for the affected games, and without a target."""
    return Fault(code, message, effects, remedy, (None, *effects))


def note_for(code: str, message: str, effects: Effects, remedy: str = "") -> Fault:
    """A fault that is listed only for the affected games, because it is normal in a map for another game."""
    return Fault(code, message, effects, remedy, tuple(effects))
