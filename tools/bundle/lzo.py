"""The variant of the GBX bundle that decompresses the body, with a class that the user supplies."""

from __future__ import annotations

from tools.bundle.flatten import Keys

_STORED = "not is_compressed"


def decompress_body(bundle: Keys) -> None:
    """Each field that reads an uncompressed body becomes an instance, which reads either kind."""
    bodies = [field for field in bundle["seq"] if str(field.get("if")).startswith(_STORED)]
    for field in bodies:
        view = {"io": "opened_body._io", "pos": 0} | {
            key: field[key] for key in field if key not in ("id", "if")
        }
        if condition := field["if"].removeprefix(_STORED).removeprefix(" and "):
            view["if"] = condition
        bundle["instances"][field["id"]] = view
        bundle["seq"].remove(field)
