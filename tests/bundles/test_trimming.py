"""A trimmed spec shows all that `gbx.ksy` shows of its file, and reads no other file."""

import json
import re
import struct
from types import SimpleNamespace

import pytest

from codegen import bundle, ksy
from codegen.bundle.pieces import INDEX
from mapksy._apps.inspect import trimming
from mapksy._apps.inspect.unpack import unpack
from tests.bundles.conftest import compiled, root_class
from tests.gbx import maps
from tests.languages import trees
from tests.support import SAMPLES, corpus_path, require_node

WHOLE = (bundle.FOLDER / "gbx.ksy").read_bytes()
OVAL = (SAMPLES / "oval.Map.Gbx").read_bytes()
ONLY_FOR_RUNS = {"replay", "ghost", "clip", "ghosts", "own_ghost", "map", "map_file", "run_parts"}
FILES = {
    "modern": maps.modern,
    "forever": maps.forever,
    "replay": (SAMPLES / "lap.Replay.Gbx").read_bytes,
    "old ids": lambda: corpus_path("gbx", "tms-cleanlanding.Challenge.Gbx").read_bytes(),
    "item": lambda: corpus_path("gbx-other", "item-05b57e.Item.Gbx").read_bytes(),
}


def unpacked(data, folder):
    """The unpacked file, and the path of its trimmed spec."""
    (folder / "in").write_bytes(data)
    done = unpack(folder / "in", folder / "out")
    return next(iter(done.parts.values())).data, folder / "out" / "in.trimmed.ksy"


def loaded(path):
    return ksy.load(path.rename(path.with_name("gbx.ksy")))


def shown(spec, root):
    return [(path, repr(value)) for path, value in trees.python_lines(spec, root)]


@pytest.mark.slow
@pytest.mark.parametrize("kind", FILES)
def test_it_has_every_field_value_and_doc_of_the_whole_spec(kind, read, tmp_path):
    data, path = unpacked(FILES[kind](), tmp_path)
    spec, whole = loaded(path), ksy.load(bundle.FOLDER / "gbx.ksy")
    theirs = read("gbx", data)
    theirs.wrong_file, theirs.is_right_file = None, True
    assert shown(spec, root_class(spec).from_bytes(data)) == shown(spec, theirs)
    lost = set(whole.root.instances) - set(spec.root.instances)
    assert lost == (set() if kind == "replay" else ONLY_FOR_RUNS)
    for name, type_ in spec.root.types.items():
        assert described(type_) == described(whole.root.types[name])


def described(type_):
    """The names, docs and labels of a type and its members."""
    members = [one for one in (*type_.seq, *type_.instances.values()) if one.name != "new_ghost_refs"]
    keys = ("doc", "doc-ref", "-orig-id", "-webide-representation", "-webide-parse-mode")
    return [(one.name, *map(one.keys.get, keys)) for one in (type_, *members)]


def test_a_map_needs_under_a_third_of_the_bundle(tmp_path):
    _, path = unpacked(OVAL, tmp_path)
    assert path.stat().st_size < len(WHOLE) / 3
    assert "gbx_block_layout(true)" in path.read_text()


@pytest.mark.slow
def test_it_says_so_when_it_is_given_another_file(tmp_path):
    require_node()
    data, path = unpacked(OVAL, tmp_path)
    parser = root_class(loaded(path))
    own, other = parser.from_bytes(data), parser.from_bytes(data + b"\0")
    assert (own.wrong_file, own.blocks[0].name) == (None, "RoadTechCurve3")
    assert (other.body, other.blocks) == (None, [])
    assert "trimmed to another file" in other.wrong_file


@pytest.mark.parametrize("offset", [0, 1, 2, 3, trimming._BLOCK - 2, trimming._BLOCK + 1])
@pytest.mark.parametrize("stored", [0x03043018, 0x24003018])
def test_a_chunk_is_found_at_any_offset_and_under_its_old_id(offset, stored):
    case = b"0x03043018: gbx_map_info_laps"
    assert case in trimming.trimmed_spec(WHOLE, bytes(offset) + struct.pack("<I", stored))
    assert case not in trimming.trimmed_spec(WHOLE, bytes(offset) + struct.pack("<I", stored)[:3])


@pytest.mark.slow
def test_the_index_has_every_id_that_a_spec_converts_to_a_known_chunk():
    """The index reads the ids from the text of expressions. This runs those expressions."""
    require_node()
    root, chunks = compiled("gbx"), json.loads(INDEX.read_bytes())["chunks"]
    classes = {int(one, 16) << 12 for one in re.findall(r"\b0x(\w{5})(?:\w{3})?\b", WHOLE.decode())}
    numbers = {int(name, 16) & 0xFFF for name in chunks}
    modern = root.GbxMediaBlock.modern_class_id.fget
    converted = 0
    for type_ in (one for one in vars(root).values() if isinstance(getattr(one, "key", None), property)):
        is_media = type_ is root.GbxMediaBlockChunk
        for owner in classes if is_media else [0]:
            node = {"class_id": owner, "modern_class_id": modern(SimpleNamespace(class_id=owner))}
            for stored in (one | number for one in classes for number in (range(8) if is_media else numbers)):
                key = type_.key.fget(SimpleNamespace(chunk_id=stored, **node))
                if key != stored and (ids := chunks.get(f"{key:#010x}")):
                    assert stored in ids, f"{type_.__name__} reads {stored:#x} as {key:#x}"
                    converted += 1
    assert converted > 100
