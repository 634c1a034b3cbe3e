"""Generates the instances that find a GBX chunk by its type, so that a bundle does not repeat chunk ids."""

from __future__ import annotations

from codegen.bundle.fields import all_fields, cases, group, literal, seen_from, switch_on
from codegen.bundle.flatten import Keys
from codegen.ksy import SpecError

_LAZY = {"-webide-parse-mode": "lazy"}


def find_chunks(bundle: Keys) -> None:
    """Expands `-find: {chunk: TYPE, if: CONDITION, bodies: {NAME: BODY_TYPE}}` on a type that has `chunks`.

    Each NAME becomes three instances: `NAME` is the last chunk of that type, as in the games, `has_NAME` says
    whether there is one, and `NAME_places` is the search. Without `list`, the list is called `chunks`.
    """
    types = bundle["types"]
    for keys in types.values():
        if search := keys.get("-find"):
            for name, body in search["bodies"].items():
                keys.setdefault("instances", {}).update(_instances(types, search, name, body))


def _instances(types: Keys, search: Keys, name: str, body: str) -> Keys:
    chunks, chunk = search.get("list", "chunks"), types[search["chunk"]]
    keys, path = _locate(types, chunk, body)
    key = group(seen_from(f"{chunks}[_index]", switch_on(all_fields(chunk)["body"]), chunk))
    is_match = " or ".join(f"{key} == {literal(one)}" for one in keys)
    places, condition = f"{name}_places", search.get("if")
    is_found = f"{places}.last.index >= 0"
    return {
        places: {
            "pos": 0,
            "type": f"place({is_match} ? _index\n: _index == 0 ? -1 : {places}[_index - 1].index)",
            "repeat": "expr",
            "repeat-expr": f"{chunks}.size",
            **({"if": condition} if condition else {}),
        },
        f"has_{name}": {"value": f"{condition} and {is_found}" if condition else is_found, **_LAZY},
        name: {"value": f"{chunks}[{places}.last.index]{path}", "if": f"has_{name}", **_LAZY},
    }


def _locate(types: Keys, chunk: Keys, body: str) -> tuple[list[object], str]:
    """The ids of the chunks with this type of body, and the path from a chunk to that body."""
    direct = cases(all_fields(chunk)["body"])
    if keys := [key for key, name in direct.items() if name == body]:
        return keys, f".body.as<{body}>"
    skippable = cases(all_fields(types[direct["_"]])["body"])
    if keys := [key for key, name in skippable.items() if name == body]:
        return keys, f".body.as<{direct['_']}>.body.as<{body}>"
    raise SpecError(f"-find: no chunk has a body of type {body}")
