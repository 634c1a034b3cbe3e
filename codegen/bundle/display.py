"""Adds what the Web IDE shows for a folded node: a name for every chunk, and a summary for every type."""

from __future__ import annotations

from codegen.bundle.fields import all_fields, cases, first_of, group, literal, switch_on
from codegen.bundle.flatten import Keys

SUMMARY = "-webide-representation"
_DULL = ("magic", "reserved", "version", "class_id", "len_")
_LONGEST_CHAIN = 16
"""Lua's parser gives up on conditions that are nested deeply."""


def name_chunks(bundle: Keys) -> None:
    """Gives each chunk the instance `chunk_name`, which is the name of its body's type."""
    types = bundle["types"]
    for keys in list(types.values()):
        fields = all_fields(keys)
        if "chunk_id" in fields and (body := fields.get("body")):
            name = _body_name(types, body)
            keys.setdefault("instances", {})["chunk_name"] = {
                "value": first_of([(body["if"], group(name))], '"END"') if "if" in body else name,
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
    known = {key: types[name]["-name"].upper() for key, name in names.items() if key != "_" and name in types}
    return _look_up(subject, sorted(known.items(), key=lambda entry: literal(entry[0])), '"UNKNOWN"')


def _look_up(subject: str, names: list[tuple[object, str]], otherwise: str) -> str:
    if len(names) <= _LONGEST_CHAIN:
        return first_of([(f"{subject} == {literal(key)}", f'"{name}"') for key, name in names], otherwise)
    low, high = names[: len(names) // 2], names[len(names) // 2 :]
    below = f"{subject} < {literal(high[0][0])}"
    return first_of([(below, group(_look_up(subject, low, otherwise)))], _look_up(subject, high, otherwise))


def summarise(bundle: Keys) -> None:
    """Gives each type without a summary one: its first few fields, or for a GBX node its class."""
    types = bundle["types"]
    for keys in types.values():
        fields = [field for field in keys.get("seq", ()) if "type" in field]
        if SUMMARY in keys or not keys.get("seq"):
            continue
        if any(field["id"] == "chunks" and field.get("repeat") == "until" for field in fields):
            keys[SUMMARY] = keys["-name"].replace("_", " ")
            continue
        single = [field for field in fields if "repeat" not in field]
        telling = [field for field in single if not field["id"].startswith(_DULL)]
        shown = [field for field in telling if "if" not in field] or telling or single
        keys[SUMMARY] = ", ".join(_shown(field, types) for field in shown[:3]) or _contents(keys["seq"][0])


def _shown(field: Keys, types: Keys) -> str:
    name = field["id"]
    if name.startswith(("num_", "len_")):
        return f"{{{name}:dec}} {'bytes' if name.startswith('len_') else name[4:].replace('_', ' ')}"
    is_number = "enum" not in field and not any(one in types for one in cases(field).values())
    may_be_empty = "if" in field and not is_number  # Its label would then stand alone, and mislead.
    label = "" if name.startswith("unknown") or may_be_empty else f"{name.replace('_', ' ')} "
    return f"{label}{{{name}{':dec' if is_number else ''}}}"


def _contents(field: Keys) -> str:
    """The summary of a type that has only lists and bytes."""
    count = field.get("repeat-expr")
    return f"{count} values" if isinstance(count, int) else str(field["id"]).replace("_", " ")
