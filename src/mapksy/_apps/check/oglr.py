"""Warns of unusual values in a text level."""

from __future__ import annotations

from mapksy._apps.level_colors import rgb_of
from mapksy._errors import Finding, warning
from mapksy.oglr._layout import INVALID_BYTE, Layout
from mapksy.oglr._level import Level

_SIZES = ("width", "height", "depth", "radius")


def findings(level: Level) -> list[Finding]:
    layout, found = level._layout or Layout(), []
    if INVALID_BYTE.search(layout.source.decode(layout.encoding, "surrogateescape")):
        found.append(
            warning("not-utf8", "the file is not valid UTF-8; its bytes are kept, but save it as UTF-8")
        )
    lines = {id(line.object): f"line {line.number}" for line in layout.lines}
    colors: set[str] = set()  # Each colour is reported once.
    for index, one in enumerate(level.objects):
        where = lines.get(id(one), f"objects[{index}]")
        if one.color not in colors and rgb_of(one.color) is None:
            fault = "is not a CSS color, so pictures and exports show it as grey"
            found.append(
                warning("unknown-color", f"{where}: the {one.kind}'s color, {one.color!r:.40}, {fault}")
            )
        colors.add(one.color)
        for name, value in one.to_dict().items():
            if name == "transparency" and not 0 <= value <= 1:
                code, fault = "transparency-range", "is not between 0 and 1"
            elif name in _SIZES and not value > 0:
                code, fault = "size-not-positive", "is not above 0"
            elif name == "intensity" and value < 0:
                code, fault = "negative-intensity", "is below 0"
            else:
                continue
            found.append(warning(code, f"{where}: the {one.kind}'s {name}, {value:g}, {fault}"))
    return found
