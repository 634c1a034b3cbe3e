"""The page around the map: title, scale bar, axes and legend."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from mapksy._apps.render.painter import paint
from mapksy._apps.render.plan import Color, Key, Plan, Ramp
from mapksy._apps.render.symbols import draw_symbol, font, shorten, write_line
from mapksy._apps.render.viewport import Region, Viewport

_PAPER, _INK, _FAINT = (14, 16, 21), (235, 238, 243), (160, 168, 182)
_FINE = 3
"""The legend is drawn this many times too large and then shrunk, which smooths it."""
_MAX_ROWS = 4


class Page:
    """The layout of a plan, which all frames of a timelapse share. Lengths are multiples of `em`, the text size."""

    def __init__(self, keys: Sequence[Key], region: Region, size: int, points_down: bool) -> None:
        keys = list({(key.label, key.symbol): key for key in keys}.values())
        self.em = em = max(9, round(size / 100) + 5)
        self.top = round(3.9 * em)
        across, down = region[2] - region[0], region[3] - region[1]
        # The number of legend rows depends on the width, which depends on the height that the rows leave.
        for count in range(_MAX_ROWS + 1):
            self.bottom = round((2.8 + 1.6 * count) * em)
            scale = min(size / across, (size - self.top - self.bottom) / down)
            width, height = max(1, round(across * scale)), max(1, round(down * scale))
            self.width = min(size, max(width, 40 * em))
            self.rows = self._wrap(keys)
            if len(self.rows) <= count:
                break
        if len(self.rows) > _MAX_ROWS:
            kept = [*self.rows[: _MAX_ROWS - 1], self.rows[_MAX_ROWS - 1][:-1]]
            more = Key(f"{len(keys) - sum(map(len, kept))} more", _PAPER)
            self.rows = [*kept[:-1], [*kept[-1], (self.rows[_MAX_ROWS - 1][-1][0], more)]]
        self.view = Viewport(region, width, height, points_down)

    def _wrap(self, keys: Sequence[Key]) -> list[list[tuple[float, Key]]]:
        """Breaks the legend into rows. Each key comes with its left edge."""
        rows: list[list[tuple[float, Key]]] = []
        left = math.inf
        for key in keys:
            label, chosen = shorten(key.label, self.em, 16 * self.em)
            width = chosen.getlength(label) + 2.8 * self.em
            if left + width > self.width:
                if len(rows) > _MAX_ROWS:
                    break
                rows.append([])
                left = self.em
            rows[-1].append((left, key._replace(label=label)))
            left += width
        return rows

    def draw(self, plan: Plan, name: str, note: str = "") -> Image.Image:
        """The finished picture. `name` is the title if the plan has none, and `note` is added to the caption."""
        caption = "; ".join(filter(None, (plan.caption, note)))
        return self.fill(self.blank(plan, name), paint(plan, self.view, self.em), caption)

    def blank(self, plan: Plan, name: str) -> Image.Image:
        """The page with its title and footer."""
        image = Image.new("RGB", (self.width, self.top + self.view.height + self.bottom), _PAPER)
        image.paste(self._footer(plan), (0, self.top + self.view.height))
        self._write(image, plan.title.strip() or name, 1.4 * self.em, 1.9 * self.em, _INK)
        return image

    def fill(self, image: Image.Image, picture: Image.Image, caption: str) -> Image.Image:
        """Adds the picture of the map and the caption to a blank page, and returns that page."""
        left = (self.width - self.view.width) // 2
        image.paste(picture, (left, self.top))
        self._write(image, caption, self.em, 3.2 * self.em, _FAINT)
        image.info["region"] = self.view.region
        image.info["area"] = (left, self.top, left + self.view.width, self.top + self.view.height)
        return image

    def _write(self, image: Image.Image, text: str, size: float, y: float, ink: Color) -> None:
        write_line(image, shorten(text, size, self.width - 2 * self.em)[0], size, self.em, y, ink)

    def _footer(self, plan: Plan) -> Image.Image:
        em, width = self.em * _FINE, self.width * _FINE
        image = Image.new("RGB", (width, self.bottom * _FINE), _PAPER)
        draw, y = ImageDraw.Draw(image), 1.4 * em

        def write(x: float, y: float, text: str) -> float:
            line, chosen = shorten(text, em, math.inf)
            draw.text((x, y), line, _FAINT, chosen, "lm")
            return x + chosen.getlength(line) + em / 2

        x = float(em)
        for name, heading in zip(
            plan.axes, (0, math.pi / 2 if plan.points_down else -math.pi / 2), strict=True
        ):
            draw_symbol(draw, Key(name, _FAINT, "arrow"), x + em / 2, y, em * 0.4, heading)
            x = write(x + 1.2 * em, y, name)
        x, scale = x + em, self.view.width * _FINE / (self.view.region[2] - self.view.region[0])
        length = _round_length(min(10 * em, width / 6) / scale)
        end, tick = x + length * scale, y - em / 3
        draw.line([(x, tick), (x, y + em / 4), (end, y + em / 4), (end, tick)], _INK, max(_FINE, em // 10))
        x = (
            write(end + em / 2, y, f"{length:g} {plan.unit.removesuffix('s') if length == 1 else plan.unit}")
            + em
        )
        if ramp := plan.ramp:
            low, high = (f"{height + 0.0:.4g}" for height in (ramp.low, ramp.high))
            if low == high:
                write(x, y, f"{ramp.label} {low}")
            elif (room := width - x - font(em).getlength(f"{ramp.label} {low}{high}") - 2 * em) > em:
                x = write(x, y, f"{ramp.label} {low}")
                bar = _gradient(ramp, round(min(room, 8 * em)), round(em * 0.7))
                image.paste(bar, (round(x), round(y - bar.height / 2)))
                write(x + bar.width + em / 2, y, high)
        for row in self.rows:
            y += 1.6 * em
            for left, key in row:
                draw_symbol(draw, key, left * _FINE + em / 2, y, em * 0.55)
                write(left * _FINE + 1.5 * em, y, key.label)
        return image.reduce(_FINE)


def _round_length(most: float) -> float:
    """The largest length for the scale bar that is 1, 2 or 5 times a power of ten."""
    power = 10.0 ** math.floor(math.log10(most))
    return power * next((step for step in (5, 2) if step * power <= most), 1)


def _gradient(ramp: Ramp, width: int, height: int) -> Image.Image:
    colors = ramp._replace(low=0, high=1).shade(np.linspace(0, 1, width))
    return Image.fromarray(colors.astype(np.uint8)[None].repeat(height, axis=0))
