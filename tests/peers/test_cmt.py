"""Edited Celaria maps, as cmt reads them."""

import pytest

from mapksy import celaria
from tests.support import corpus_path, each_corpus_file

cmt = pytest.importorskip("cmt")


@each_corpus_file("celaria")
def test_cmt_reads_an_edited_map(name, tmp_path):
    m = celaria.load(corpus_path("celaria", name))
    if (m.format, m.version) == (
        "ecmap",
        4,
    ):  # cmt cannot read that version, so it gets the newest that it can.
        m.entities[0].position, m.version = (1, 2, 3), 2
    m.name, m.sun_vertical = "Edited", 12.5
    del m.entities[0]
    m.entities.append(celaria.Block((1.5, -2, 3), (4, 5, 6), 90, "checkpoint", 7))
    if m.medal_ticks:
        m.medal_ticks.gold[-1] = 1234
    m.save(tmp_path / name)
    theirs = cmt.decode(tmp_path / name)
    theirs = getattr(theirs, "cmap", theirs)
    sun = theirs.sun_angle if hasattr(theirs, "sun_angle") else theirs.sun_rotation_ver
    block, unit = theirs.entities[-1], 1 if (m.format, m.version) == ("cmap", 2) else 10
    assert (theirs.name, sun, len(theirs.entities)) == ("Edited", 12.5, len(m.entities))
    assert [length / unit for length in (*block.position, *block.scale)] == [1.5, -2, 3, 4, 5, 6]
    assert (block.rotation_z, block.checkpoint_nr) == (90, 7)
    if m.medal_ticks:
        assert (getattr(theirs, "checkpoint_times", None) or theirs.medal_times)[-1].gold == 1234
