"""The variant of the GBX bundle that decompresses the body, with a class that the user supplies."""

from __future__ import annotations

import re

from codegen.bundle.flatten import Keys


def decompress_body(bundle: Keys) -> None:
    """Each field that reads an uncompressed body becomes an instance, which reads either kind."""
    views = {}
    stored = [one for one in bundle["seq"] if re.match(r"not \(?is_compressed", one.get("if", ""))]
    for field in (one for one in stored if one["id"] != "stored_body"):
        bundle["seq"].remove(field)
        condition = re.sub(r"not is_compressed and |is_compressed or ", "", field["if"])
        view = (
            {"io": "opened_body._io", "pos": 0} | field | {"if": condition.replace("is_compressed", "false")}
        )
        views[view.pop("id")] = view
    bundle["instances"] = views | bundle["instances"]
