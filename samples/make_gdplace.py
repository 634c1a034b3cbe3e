"""Makes `canvas.json`: three users build a house under the sun, and clear away what a fourth scribbles."""

from pathlib import Path

from mapksy.gdplace import GDObject, History

SQUARE = 211  # A plain block, 30 units wide, that takes the main colour.
START = 1_731_780_000_000
GRASS, WALL, ROOF, WOOD = (70, 180, 70), (245, 225, 170), (205, 60, 50), (120, 75, 40)
GLASS, SUN, LEAVES, SCRIBBLE = (110, 200, 255), (255, 210, 40), (30, 130, 60), (255, 0, 255)


def square(x, y, color, width=0, height=None, turn=0, layer=4, opacity=255):
    """12 steps of `width` or `height` double the size, and `turn` is in degrees."""
    return GDObject(
        SQUARE,
        x,
        y,
        x_scale_exp=width,
        y_scale_exp=width if height is None else height,
        x_angle=turn // 5,
        y_angle=(turn // 5 + 18) % 72,
        z_layer=layer,
        main_color=(*color, opacity),
    )


def build() -> bytes:
    history = History()

    def now():
        return START + 20_000 * len(history)

    def place(username, *objects):
        return [history.place(one, username, now()) for one in objects]

    place("ada", *(square(x, 15, GRASS, 12, 0) for x in range(30, 480, 60)))
    place("ben", *(square(x, y, WALL, 12) for y in (60, 120) for x in (150, 210)))
    scribbles = place(
        "vandal", *(square(100 + 70 * n, 200 - 40 * n, SCRIBBLE, 12, -12, 25 * n, 8) for n in range(3))
    )
    place("ben", *(square(x, y, ROOF, 12, turn=45, layer=3) for x, y in ((138, 150), (222, 150), (180, 192))))
    place("ben", square(180, 150, ROOF, 12, turn=45, layer=3), square(222, 198, WOOD, -8, 8, layer=2))
    place("cleo", square(155, 60, WOOD, 0, 12, layer=5), square(208, 105, GLASS, 3, layer=5))
    for scribble in scribbles:
        history.delete(scribble, "ada", now())
    place("ada", square(370, 60, WOOD, -8, 12))
    place("ada", *(square(370, 115, LEAVES, 12, turn=turn, layer=5) for turn in (0, 30, 60)))
    place("cleo", *(square(400, 260, SUN, 7, turn=turn) for turn in (0, 45)))
    rays = ((50, 0, 0), (35, 35, 45), (0, 50, 90), (-35, 35, 135))
    place(
        "cleo",
        *(square(400 + s * x, 260 + s * y, SUN, -5, -12, turn) for x, y, turn in rays for s in (1, -1)),
    )
    place(
        "cleo",
        *(square(x, y, (200, 205, 215), -6, turn=20, opacity=150) for x, y in ((230, 245), (245, 272))),
    )
    return history.to_bytes()


if __name__ == "__main__":
    Path(__file__).with_name("canvas.json").write_bytes(build())
