"""Groups adjacent fields that generated code can test with one condition, or read or write with one call."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import reduce
from itertools import groupby
from operator import or_

from codegen import expressions
from codegen.ksy import Field, Number, Use


def by_mask(fields: list[Field]) -> Iterator[tuple[str | None, list[Field]]]:
    """Groups fields that depend on bits of the same number, under one test for any of those bits."""
    for word, group in groupby(fields, lambda field: _bit_test(field)[0]):
        members = list(group)
        masks = {_bit_test(field)[1] for field in members}
        yield f"{word} & {reduce(or_, masks)} != 0" if word and len(masks) > 1 else None, members


def _bit_test(field: Field) -> tuple[str | None, int]:
    for part in expressions.conjuncts(field.expression("if") or "", field.owner):
        if test := re.fullmatch(r"(?:\( )?(\w+) & (0x[0-9a-f]+|\d+)(?: \))? != 0", part):
            return test[1], int(test[2], 0)
    return None, 0


def by_condition(fields: list[Field]) -> Iterator[tuple[str | None, list[Field]]]:
    """Groups fields with the same `if`, unless the condition depends on the stream's position."""
    for condition, group in groupby(fields, lambda field: field.expression("if")):
        members = list(group)
        if condition and expressions.uses_stream(condition, members[0].owner):
            yield from ((condition, [field]) for field in members)
        else:
            yield condition, members


def by_run(fields: list[Field]) -> Iterator[list[Field]]:
    """Groups numbers for one `struct` call. A group may start with a string slot, and may use one switch."""
    run: list[Field] = []
    for field in fields:
        if run and not _can_join(run, field):
            yield run
            run = []
        run.append(field)
    if run:
        yield run


def is_slot(field: Field) -> bool:
    kind = field.cases.get("_")
    return (
        _is_single(field) and not field.switch_on and isinstance(kind, Use) and kind.type.role == "string-ref"
    )


def is_number(field: Field) -> bool:
    texts = [*field.checks, field.switch_on or "0"]
    return (
        _is_single(field)
        and all(isinstance(kind, Number) and kind.order == field.owner.order for kind in field.cases.values())
        and not any(expressions.uses_stream(text, field.owner) for text in texts)
    )


def _is_single(field: Field) -> bool:
    return not field.is_sized and "repeat" not in field.keys


def _can_join(run: list[Field], field: Field) -> bool:
    if not is_number(field) or not (is_number(run[-1]) or (is_slot(run[-1]) and field.owner.order == "<")):
        return False
    if not field.switch_on:
        return True
    needs_the_run = {one.name for one in run} & set(expressions.names(field.switch_on, field.owner))
    others = (one for one in run if one.switch_on)
    return not needs_the_run and all(
        (one.switch_on, [*one.cases]) == (field.switch_on, [*field.cases]) for one in others
    )
