"""Splits a switch between floats and integers into one field per type, because Go and Rust cannot build it."""

from __future__ import annotations

import re

from codegen import ksy
from codegen.bundle.flatten import Keys

_NUMBER = re.compile(r"([usf])[1248]")


def split_mixed_switches(bundle: Keys) -> None:
    """`x` becomes `x_f8`, `x_s4` and so on, of which one is read, and an instance `x` that gives it."""
    for type_ in (bundle, *bundle["types"].values()):
        for field in [one for one in type_.get("seq", ()) if is_mixed(one)]:
            place = type_["seq"].index(field)
            conditions = _conditions(field["type"])
            type_["seq"][place : place + 1] = [_part(field, *one) for one in conditions.items()]
            *firsts, last = (f"{field['id']}_{number}.as<f8>" for number in conditions)
            tests = "".join(
                f"{test} ? {one} : " for test, one in zip(conditions.values(), firsts, strict=False)
            )
            kept = {key: field[key] for key in ("if", "doc") if key in field}
            type_.setdefault("instances", {})[field["id"]] = {"value": tests + last, **kept}


def is_mixed(field: Keys) -> bool:
    kind = field.get("type")
    numbers = [_NUMBER.fullmatch(one) for one in kind["cases"].values()] if isinstance(kind, dict) else []
    return all(numbers) and {one[1] == "f" for one in numbers if one} == {True, False}


def _conditions(switch: Keys) -> dict[str, str]:
    """The condition under which each type of number is read."""
    on = switch["switch-on"]
    if "_" in switch["cases"] or not re.fullmatch(r"\w+", on):
        raise ksy.SpecError(f"a switch between floats and integers needs a name, not {on}, and no default")
    tests: dict[str, list[str]] = {}
    for key, number in switch["cases"].items():
        tests.setdefault(number, []).append(
            {"true": on, "false": f"not {on}"}.get(ksy.source(key), f"{on} == {key}")
        )
    return {number: " or ".join(parts) for number, parts in tests.items()}


def _part(field: Keys, number: str, condition: str) -> Keys:
    if "if" in field:
        condition = f"({field['if']}) and ({condition})"
    named = {key: field[key] for key in ("-orig-id",) if key in field}
    return {"id": f"{field['id']}_{number}", **named, "type": number, "if": condition}
