"""Gives a Teeworlds layer one list `tiles`. The source spec has a separate list for each kind of tile."""

from __future__ import annotations

from codegen.bundle.fields import first_of, group, seen_from
from codegen.bundle.flatten import Keys


def join_tile_lists(bundle: Keys) -> None:
    """Completes the instances `form`, `tiles` and `rows` of `layer` from the lists of the source spec."""
    types = bundle["types"]
    source, layer = types["teeworlds_layer_tile_layer"], types["layer"]["instances"]
    lists = [view for view in source["instances"].values() if "repeat" in view]

    def of_the_list(values: list[str]) -> str:
        choices = [(f"form == {form}", group(value)) for form, value in enumerate(values)]
        return first_of(choices[:-1], choices[-1][1])

    def seen(key: str) -> list[str]:
        return [seen_from("grid", view[key], source) for view in lists]

    forms = [(group(condition), str(form)) for form, condition in enumerate(seen("if"))]
    kind = {"switch-on": "form", "cases": dict(enumerate(view["type"] for view in lists))}
    layer["form"]["value"] = first_of([("not is_grid", "-1"), *forms], "-1")
    layer["tiles"] |= {"type": kind, "repeat-expr": of_the_list(seen("repeat-expr"))}
    layer["tiles"]["io"] = layer["rows"]["io"] = of_the_list(seen("io"))
    types["row"]["seq"][0]["type"] = kind
