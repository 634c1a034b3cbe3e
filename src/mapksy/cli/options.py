"""Options that several commands have."""

from __future__ import annotations

from typing import Annotated

import typer

Verbatim = Annotated[
    bool, typer.Option("--verbatim", help="CSV: put no apostrophe before text that a spreadsheet would run.")
]


def numbers(text: str | None, option: str, expected: str) -> list[float] | None:
    try:
        return None if text is None else [float(part) for part in text.split(",")]
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not {expected}", param_hint=option) from None
