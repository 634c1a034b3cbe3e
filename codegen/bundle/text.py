"""A bundle as YAML, in the style guide's order and without our private keys.

ruamel.yaml takes seconds to write the GBX bundles, and `make generate` has to stay quick.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from codegen.bundle.flatten import Keys

_META = ["id", "title", "application", "file-extension", "xref", "tags", "license", "ks-version"]
_META += ["encoding", "endian", "bit-endian"]
_TYPE = ["meta", "doc", "doc-ref", "-webide-representation", "-orig-id", "params", "seq", "instances"]
_TYPE += ["types", "enums"]
_PUBLIC = ("-orig-id", "-webide-")
_PLAIN = re.compile(r"(?!(true|false|null|yes|no|on|off)$)(-?[a-z_(])(?!.*(: | #))[ -~]*(?<![: ])", re.I)


def to_yaml(bundle: Keys) -> str:
    return "".join(f"{line}\n" for line in _lines(_ordered(bundle)))


def _ordered(keys: Keys) -> Keys:
    ordered = {key: keys[key] for key in sorted(filter(_is_public, keys), key=_TYPE.index) if keys[key]}
    if "meta" in ordered:
        ordered["meta"] = {key: keys["meta"][key] for key in sorted(keys["meta"], key=_META.index)}
    if "types" in ordered:
        ordered["types"] = {name: _ordered(one) for name, one in keys["types"].items()}
    return ordered


def _is_public(key: object) -> bool:
    return not isinstance(key, str) or not re.match("-[a-z]", key) or key.startswith(_PUBLIC)


def _lines(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for entry in value:
            first, *rest = _lines(entry) if isinstance(entry, dict) else [_scalar(entry)]
            yield f"- {first}"
            yield from (line and f"  {line}" for line in rest)
        return
    for key in filter(_is_public, value):
        entry = value[key]
        if isinstance(entry, dict | list) and entry:
            head, rest = "", list(_lines(entry))
        elif isinstance(entry, str) and "\n" in entry:
            head, rest = " |" if entry.endswith("\n") else " |-", entry.strip().split("\n")
        else:
            head, rest = f" {_scalar(entry)}", []
        yield f"{_scalar(key)}:{head}"
        yield from (line and f"  {line}" for line in rest)


def _scalar(value: object) -> str:
    if isinstance(value, str):
        return value if _PLAIN.fullmatch(value) else "'" + value.replace("'", "''") + "'"
    return f"{value:#010x}" if isinstance(value, int) and value > 0xFFFF else json.dumps(value)
