"""Options and value types that several commands share."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import fields, replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from mapksy._core.formats import BY_NAME
from mapksy._limits import Limits

PATH = click.Path(readable=False, path_type=Path)
"""Click does not check the path, so that an unreadable file is reported like any other bad file."""
GAMES = ", ".join(BY_NAME["teeworlds"].targets)

verbatim_option = click.option(
    "--verbatim",
    is_flag=True,
    help="CSV: do not put an apostrophe before text that a spreadsheet would run as a formula.",
)
jobs_option = click.option(
    "--jobs", "-j", type=click.IntRange(1), metavar="N", help="Use N processes. The default is one per core."
)
all_gbx_option = click.option(
    "--all-gbx", is_flag=True, help="In folders, also include replays, ghosts, items and other GBX files."
)

_LIMIT_NAMES = [field.name for field in fields(Limits)]
_UNITS = {"": 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30}


def limits_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--limits` and `--limit`, and passes the command their result as `limits`."""

    @click.option(
        "--limits",
        "preset",
        type=click.Choice(["default", "uploads"]),
        default="default",
        help="Choose uploads for stricter limits on files from strangers.",
    )
    @click.option(
        "--limit",
        "settings",
        multiple=True,
        metavar="NAME=VALUE",
        help="Change one limit, as in max_file_size=20M. You can repeat this option.",
    )
    @wraps(command)
    def run(preset: str, settings: tuple[str, ...], **others: Any) -> None:
        limits = Limits.uploads() if preset == "uploads" else Limits()
        command(**others, limits=replace(limits, **dict(map(_parse_limit, settings))))

    return run


def _parse_limit(setting: str) -> tuple[str, int]:
    name, _, value = setting.partition("=")
    name = name.replace("-", "_")
    number = re.fullmatch(r"(?i)([0-9]{1,19})(?:([kmg])(?:i?b)?)?", value.replace("_", ""))
    if name not in _LIMIT_NAMES:
        raise click.BadParameter(f"{name!r} is not one of {', '.join(_LIMIT_NAMES)}", param_hint="--limit")
    if not number:
        raise click.BadParameter(f"{name} takes a whole number, such as 500000 or 20M", param_hint="--limit")
    return name, int(number[1]) * _UNITS[(number[2] or "").lower()]


def numbers(text: str | None, option: str, expected: str) -> list[float] | None:
    """Parses an option's comma-separated numbers. `expected` describes them in the error message."""
    try:
        return None if text is None else [float(part) for part in text.split(",")]
    except ValueError:
        raise click.BadParameter(f"{text!r} is not {expected}", param_hint=option) from None
