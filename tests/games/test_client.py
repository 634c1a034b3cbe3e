"""The game view beside screenshots of the DDNet client."""

import shutil

import numpy as np
from PIL import Image

import mapksy
from mapksy import teeworlds
from mapksy.teeworlds import Envelope, Group, QuadLayer, TileLayer, make_quad
from tests.games.client import PROGRAMS, SCREEN, screenshots
from tests.games.servers import IMAGES
from tests.support import missing


def every_feature():
    """Large, distinct shapes, so that any wrong rule shows even in a reduced picture."""
    m = teeworlds.Map(60, 40)
    m.groups[0].offset, m.groups[0].parallax = (99, 99), (10, 10)
    corners = np.array([[(255, 0, 0), (0, 255, 0)], [(0, 0, 255), (255, 255, 0)]])
    m.images.append(teeworlds.Image("corners", np.tile(corners.repeat(8, 0).repeat(8, 1), (16, 16, 1))))
    m.images.append(teeworlds.Image("large", corners.repeat(64, 0).repeat(64, 1)))
    m.envelopes += [Envelope("turn"), Envelope("tint", "color")]
    m.envelopes[0].add_point(0, (120, -60, 30))
    m.envelopes[1].add_point(0, (1, 0.5, 0.25, 0.75))

    colors = [(255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 0), (255, 255, 255, 255)]
    bent = make_quad([(-600, -450), (100, -400), (-500, 300), (-100, -50)], color=colors)
    sky = make_quad([(-800, -600), (400, 600)], color=(40, 60, 90, 255))
    m.groups.insert(0, Group("Fixed", [QuadLayer("", [sky]), QuadLayer("", [bent])], parallax=(0, 0)))
    textured = QuadLayer("", [make_quad([(500, 100), (1000, 500)], pivot=(600, 200), envelope=0)], image=1)
    textured.quads["texture"]["x"] *= 2
    textured.quads["color_envelope"] = 1
    m.groups.append(scrolling := Group("Scrolling", [textured], parallax=(50, 70)))
    scrolling.offset, scrolling.clipping, scrolling.clip = (40, -80), True, (900, 200, 600, 500)
    turned = TileLayer("Turned", 60, 40, image=0)
    turned.indices[25:34, 14:46] = 1
    turned.tiles["flags"][:, 14:46] = np.repeat([0, 1, 2, 3, 8, 9, 10, 11], 4)
    repeated = TileLayer("Repeated", 20, 8)
    repeated.indices[6, 19], repeated.color, repeated.color_envelope = 1, (0, 255, 255, 255), 1
    m.groups[1].layers += [turned, repeated]
    return m.to_bytes()


def distance(first, second, size):
    reduced = [np.asarray(one.resize(size, Image.Resampling.BOX), float) for one in (first, second)]
    return abs(reduced[0] - reduced[1]).mean()


def test_the_game_view_matches_the_client(tmp_path):
    if not all(map(shutil.which, PROGRAMS)):
        missing("needs Debian's ddnet and xvfb")
    maps = IMAGES.with_name("maps")
    real = {"dm1": (30, 25), "dm6": (45, 25), "ctf2": (60, 40), "ctf4": (50, 25), "Sunny Side Up": (60, 50)}
    views = [(every_feature(), (30, 20))]
    views += [((maps / f"{name}.map").read_bytes(), camera) for name, camera in real.items()]
    distances = []
    for (data, camera), theirs in zip(views, screenshots(tmp_path, views), strict=True):
        centre, half = np.multiply(camera, 32), np.divide(SCREEN, 2)
        ours = mapksy.render(
            data, view="game", images=IMAGES, region=[*centre - half, *centre + half], size=640
        )
        ours.save(tmp_path / f"{len(distances)}-ours.png")
        distances.append((distance(ours, theirs, (16, 12)), distance(ours, theirs, (160, 120))))
    print(np.round(distances, 2))
    assert max(coarse for coarse, _ in distances) < 2.5
    assert distances[0][1] < 2.5, "the flips and turns of single tiles show only at this size"
