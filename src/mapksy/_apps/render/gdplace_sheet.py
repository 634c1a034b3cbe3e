"""Reads the sprites from a clone of the GD Place site. The artwork is Geometry Dash's, so mapksy ships none."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np
from PIL import Image

from mapksy._apps.render.plan import OptionError

_SPRITES, _OBJECTS = "shared-lib/src/gd/spritesheet.json", "shared-lib/src/gd/objects.json"
_PICTURE = "src/assets/spritesheet.png"
_ADVICE = "give the folder of a clone of https://github.com/PlaceGD/gd-place-2024"
_IDS = 1 << 16
_PIXELS_IN_A_UNIT = 4
_GAME_SHEETS = ("GJParticleSheet", "PixelSheet01", "GJGameSheet02", "FireSheet01")
"""Within a layer, the site draws the sprites of these sheets of the game in this order, and then all others."""

_Id = Annotated[int, msgspec.Meta(ge=0, lt=_IDS)]
_Length = Annotated[int, msgspec.Meta(ge=0, le=1 << 14)]


class _Sprite(msgspec.Struct):
    pos: tuple[_Length, _Length]
    size: tuple[_Length, _Length]
    offset: tuple[float, float] = (0, 0)


class _Index(msgspec.Struct):
    main_sprites: dict[_Id, _Sprite]
    detail_sprites: dict[_Id, _Sprite]


class _Object(msgspec.Struct, rename="camel"):
    builtin_scale_x: float = 1
    builtin_scale_y: float = 1
    sheet: str = ""


class SpriteSheet:
    """The site's sprites. A sprite's number is twice its object's id, plus 1 for the detail sprite."""

    def __init__(self, folder: Path | None) -> None:
        if folder is None:
            raise OptionError("images", f"the game view needs the site's artwork; {_ADVICE}")
        index, objects = _read(folder / _SPRITES, _Index), _read(folder / _OBJECTS, dict[_Id, _Object])
        self._picture = _read(folder / _PICTURE, Image.Image)
        self._corners = np.zeros((2 * _IDS, 2), int)
        self.sizes = np.zeros((2 * _IDS, 2), int)
        """The width and height of each sprite in the sheet's pixels, or zeros if there is no such sprite."""
        self.offsets = np.zeros((2 * _IDS, 2))
        """The centre of each sprite, in the sheet's pixels from the centre of its object, with y up."""
        for part, sprites in enumerate((index.main_sprites, index.detail_sprites)):
            for object_id, sprite in sprites.items():
                number = 2 * object_id + part
                self._corners[number], self.sizes[number] = sprite.pos, sprite.size
                self.offsets[number] = sprite.offset[0], -sprite.offset[1]
        self.units = np.full((_IDS, 2), 1 / _PIXELS_IN_A_UNIT)
        """For each object id, the world units in a pixel of its sprites along x and y."""
        self.ranks = np.full(_IDS, len(_GAME_SHEETS))
        """For each object id, its place in the order of the game's sheets."""
        for object_id, facts in objects.items():
            self.units[object_id] *= facts.builtin_scale_x, facts.builtin_scale_y
            if facts.sheet in _GAME_SHEETS:
                self.ranks[object_id] = _GAME_SHEETS.index(facts.sheet)
        self._textures: dict[tuple[int, ...], Image.Image] = {}

    def is_pixel_art(self, number: int) -> bool:
        """The site does not smooth the sprites that have a built-in scale."""
        return bool(self.units[number // 2, 0] != 1 / _PIXELS_IN_A_UNIT)

    def texture(self, number: int, is_additive: int, width: int, height: int) -> Image.Image:
        """A sprite, shrunk to a size, with its colours multiplied by alpha. Additive light counts alpha twice."""
        if (key := (number, is_additive, width, height)) not in self._textures:
            corner, size = self._corners[number], tuple(self.sizes[number].tolist())
            if (width, height) == size:
                pixels = np.asarray(self._picture.crop((*corner, *corner + size)), np.float32)
                pixels[..., :3] *= (pixels[..., 3:] / 255) ** (1 + is_additive)
                self._textures[key] = Image.frombytes(
                    "RGBa", size, np.rint(pixels).astype(np.uint8).tobytes()
                )
            else:
                whole = self.texture(number, is_additive, *size)
                self._textures[key] = whole.resize((width, height), Image.Resampling.BOX)
        return self._textures[key]


def _read(path: Path, kind: Any) -> Any:
    try:
        if kind is not Image.Image:
            return msgspec.json.decode(path.read_bytes(), type=kind)
        with Image.open(path, formats=["PNG"]) as picture:
            return picture.convert("RGBA")
    except FileNotFoundError:
        raise OptionError("images", f"{path} is missing; {_ADVICE}") from None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise OptionError("images", f"{path} cannot be read ({error}); {_ADVICE}") from None
