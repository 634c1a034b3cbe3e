"""The command line in this process, and maps with something wrong in them."""

import io
import warnings
import zipfile

from click.testing import CliRunner

from mapksy.cli.app import app
from tests.gbx.maps import MAP, modern
from tests.gbx.wire import skippable, text, u32, wrapped
from tests.support import SAMPLES

TOWER, OVAL, ARENA, CANVAS, ROOM = ALL_SAMPLES = [
    SAMPLES / name for name in ("tower.cmap", "oval.Map.Gbx", "arena.map", "canvas.json", "room.txt")
]


def cli(*arguments):
    """An exception that would be a traceback is raised."""
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def saved(document):
    return document.to_bytes()


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else saved(data))
    return path


def files_below(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def with_embedded(entries):
    """An uncompressed GBX map with these (name, content) pairs in its ZIP archive."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive, warnings.catch_warnings(action="ignore"):
        for name, content in entries:
            archive.writestr(zipfile.ZipInfo(name), content)
    return modern({0x54: skippable(MAP + 0x54, u32(0), wrapped(u32(0), text(buffer.getvalue())))})
