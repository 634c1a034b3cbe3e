"""Builds `generated/unpack.html`, one offline page that holds the sources in `web/`, a GBX parser and the specs."""

from __future__ import annotations

import re
from pathlib import Path

from codegen import ksy
from codegen.compiler import compile_specs

PAGE = ksy.ROOT / "generated" / "unpack.html"
_WEB = ksy.ROOT / "web"
_BEFORE_PARSER = (
    _WEB / "page" / "stream.js",
    _WEB / "page" / "trimming.js",
    _WEB / "history.js",
    ksy.ROOT / "examples" / "javascript" / "Lzo.js",
)
_MODULES = (
    'const exports = {};\nconst require = (name) => (name.endsWith("KaitaiStream") ? Stream : exports);\n'
)
"""Lets the CommonJS files run as plain scripts. They all export into one object."""


def render(bundles: dict[Path, str]) -> dict[Path, str]:
    """The page, from the bundles and the index for trimming `gbx.ksy`."""
    modules = compile_specs([ksy.load(ksy.KSY / "gbx" / "gbx_file.ksy")], "javascript")
    parser = re.sub(r"(?ms)^ */\*\*.*?\*/\n|^\n", "", "".join(text for _, text in sorted(modules.items())))
    scripts = [_MODULES, *map(_read, _BEFORE_PARSER), parser, _read(_WEB / "page" / "page.js")]
    specs = {path.name: text for path, text in bundles.items() if path.stem != "gbx_lzo"}
    parts = [
        "<!-- Generated from web/ and the specs by `make generate`. Do not edit. -->",
        *(_script(text, f' type="text/plain" id="{name}"') for name, text in specs.items()),
        *map(_script, scripts),
    ]
    return {
        PAGE: _read(_WEB / "page" / "template.html").replace("<!-- specs and scripts -->", "\n".join(parts))
    }


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _script(text: str, attributes: str = "") -> str:
    if found := re.search(r"(?i)</script|<!--", text):
        raise ksy.SpecError(f"the page cannot embed a spec or script that contains {found[0]}")
    return f"<script{attributes}>{text}</script>"
