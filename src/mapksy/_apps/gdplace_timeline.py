"""Selects the objects of a GD Place history that `convert` and `render` work on: by time, and by user."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any

import numpy as np

from mapksy._core.document import Drawable, limits_of
from mapksy.gdplace._canvas import Canvas
from mapksy.gdplace._history import History

BACKGROUND = (4, 24, 46)
"""The site's default background colour."""
_FIRST_TRIGGER, _LAST_TRIGGER = 4550, 4555


def is_trigger(objects: Any) -> Any:
    """A mask of the site's own triggers, which changed its colours and sounds and are not objects of the game."""
    return (objects["id"] >= _FIRST_TRIGGER) & (objects["id"] <= _LAST_TRIGGER)


class Timeline(Drawable):
    """A history or a canvas, limited to the objects that one user placed if `user` is given."""

    def __init__(self, source: History | Canvas, user: str | None = None) -> None:
        """A user without any record is a `ValueError`, since it is most likely a typing mistake."""
        self.source, self.user, self._limits = source, user, limits_of(source)
        if user is not None and user not in source._table.usernames:
            names = {name.lower(): name for name in set(source._table.usernames) if len(name) < 50}
            hint = "".join(
                f"; did you mean {names[one]!r}?" for one in get_close_matches(user.lower(), names, 1)
            )
            raise ValueError(f"no record has the username {user!r:.60}{hint}")

    @classmethod
    def of(cls, source: History | Canvas | Timeline) -> Timeline:
        return source if isinstance(source, Timeline) else cls(source)

    @property
    def format(self) -> str:
        return "gdplace"

    @property
    def span(self) -> tuple[int, int] | None:
        """The time of the first and of the last record. A canvas does not change with time, and gives None."""
        if isinstance(self.source, Canvas):
            return None
        return (self.source[0].time, self.source[-1].time) if self.source else (0, 0)

    def moment(self, time: Any) -> float:
        """Converts a time to milliseconds, or raises `ValueError`."""
        if isinstance(self.source, Canvas):
            raise ValueError("a canvas is already one moment of its history")
        return self.source._moment(time)

    def canvas_at(self, time: Any) -> Canvas:
        """The canvas at a result of `moment`, or at the end."""
        canvas = self.source if isinstance(self.source, Canvas) else self.source._replay(time)
        return canvas if self.user is None else canvas.by_user(self.user)

    def objects_over(self, times: Sequence[Any]) -> tuple[Any, Any]:
        """Returns the objects that are on the canvas at any of the rising times, in the order of placing.

        The second array has a row (start, stop) for each object: the object is there at `times[start:stop]`.
        Each time is a result of `moment`, or None for the end.
        """
        if isinstance(self.source, Canvas):
            objects = self.canvas_at(None)._arrays().objects
            return objects, np.tile((0, len(times)), (len(objects), 1))
        table, order = self.source._table, self.source._order
        ends, latest = [len(order)] * len(order), dict[str, int]()
        for index, key in enumerate(map(table.keys.__getitem__, order)):
            if key in latest:
                ends[latest[key]] = index  # A deletion or a new placement ends the previous placement.
            latest[key] = index
        rows = np.array(order, np.int64)
        moments = [np.inf if time is None else time for time in times]
        first_frames = np.append(np.searchsorted(moments, np.array(table.times)[rows]), len(times))
        frames = np.stack([first_frames[:-1], first_frames[ends]], axis=1)
        is_shown = np.array(table.is_placement, bool)[rows] & (frames[:, 0] < frames[:, 1])
        if self.user is not None:
            is_shown &= np.array([name == self.user for name in table.usernames], bool)[rows]
        return table.object_array(rows[is_shown]), frames[is_shown]
