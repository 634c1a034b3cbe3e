"""What the Web IDE shows of a folded node: a name for every chunk, and a summary for every type."""

from __future__ import annotations

from tools.bundle.fields import all_fields, cases, first_of, group, literal, switch_on
from tools.bundle.flatten import Keys

SUMMARY = "-webide-representation"
_DULL = ("magic", "reserved", "version", "class_id", "len_")
_LONGEST_CHAIN = 16
"""Lua's parser gives up on conditions that are nested deeply."""


def name_chunks(bundle: Keys) -> None:
    """A chunk is named after the type of its body."""
    types = bundle["types"]
    for keys in list(types.values()):
        fields = all_fields(keys)
        if "chunk_id" in fields and switch_on(body := fields.get("body", {})):
            name = _body_name(types, body)
            keys.setdefault("instances", {})["chunk_name"] = {
                "value": first_of([(body["if"], group(name))], '"end"') if "if" in body else name,
                "doc": "For display.",
            }
            keys[SUMMARY] = "{chunk_id:hex} {chunk_name} {body}"


def _body_name(types: Keys, body: Keys) -> str:
    names = cases(body)
    default = names.pop("_", "")
    inner = all_fields(types.get(default, {})).get("body", {})
    if types.get(default, {}).get("-role") == "skippable" and switch_on(inner):
        names = cases(inner) | names  # Both switch on the chunk's id.
        types[default][SUMMARY] = "{body.this} ({len_body:dec} bytes)"
    subject = group(str(switch_on(body)))
    known = {key: types[name]["-name"] for key, name in names.items() if key != "_" and name in types}
    return _look_up(subject, sorted(known.items(), key=lambda entry: literal(entry[0])), '"unknown"')


def _look_up(subject: str, names: list[tuple[object, str]], otherwise: str) -> str:
    if len(names) <= _LONGEST_CHAIN:
        return first_of([(f"{subject} == {literal(key)}", f'"{name}"') for key, name in names], otherwise)
    low, high = names[: len(names) // 2], names[len(names) // 2 :]
    below = f"{subject} < {literal(high[0][0])}"
    return first_of([(below, group(_look_up(subject, low, otherwise)))], _look_up(subject, high, otherwise))


def summarise(bundle: Keys) -> None:
    """A type that has no summary of its own shows its first few numbers and parts."""
    types = bundle["types"]
    for keys in types.values():
        if SUMMARY not in keys:
            shown = [
                field for field in keys.get("seq", ()) if "repeat" not in field and "contents" not in field
            ]
            telling = [field for field in shown if not field["id"].startswith(_DULL) and "type" in field]
            certain = [field for field in telling if "if" not in field]
            keys[SUMMARY] = ", ".join(_shown(field, types) for field in (certain or telling or shown)[:3])


def _shown(field: Keys, types: Keys) -> str:
    name = field["id"]
    if name.startswith("num_"):
        return f"{{{name}:dec}} {name.removeprefix('num_').replace('_', ' ')}"
    is_plain = "enum" in field or any(one in types for one in cases(field).values())
    return f"{name.replace('_', ' ')} {{{name}{'' if is_plain else ':dec'}}}"
