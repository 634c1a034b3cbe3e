"""Detection and loading."""

from __future__ import annotations

import re

from mapksy._core.text import start_of

_OBJECT_LINE = re.compile(r"""(?im)^[ \t"']*+(?:box|sphere|light)["']?[ \t,;"']++[-+.\d]""")


def sniff(data: bytes) -> bool:
    return bool(_OBJECT_LINE.search(start_of(data, 1 << 16)))
