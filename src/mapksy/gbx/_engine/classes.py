"""The classes that the main node of a GBX file can have."""

from __future__ import annotations

from mapksy._errors import UnknownFormatError
from mapksy.generated.gbx.gbx_header import GbxHeader

_OTHER_CLASSES = {
    "a replay": (0x03093000, 0x2403F000, 0x2407E000),
    "a ghost": (0x03092000, 0x2401B000),
    "a MediaTracker clip": (0x03079000, 0x24076000),
    "an item or custom block": (0x2E002000, 0x0301C000),
    "a macroblock": (0x0310D000,),
    "a campaign": (0x03090000,),
    "a player profile": (0x0308C000,),
    "a mesh": (0x09005000, 0x090BB000),
}


def require_map(header: GbxHeader) -> None:
    if not header.is_map:
        what = next(
            (name for name, ids in _OTHER_CLASSES.items() if header.class_id in ids), "some other object"
        )
        raise UnknownFormatError(f"this GBX file is {what} (class 0x{header.class_id:08X}), not a map")
