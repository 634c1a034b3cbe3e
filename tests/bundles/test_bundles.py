"""A bundle stands alone, says what its specs say, and reads what they read."""

import re
from enum import Enum
from importlib import import_module

import pytest
from ruamel.yaml import YAML

import mapksy
from codegen import bundle, ksy
from codegen.bundle.flatten import flatten
from codegen.bundle.text import to_yaml
from mapksy._apps.inspect.unpack import unpack
from tests.support import SAMPLES, corpus_path, each_corpus_file

ROOTS = {
    "cmap": "celaria/celaria_cmap",
    "ecmap": "celaria/celaria_ecmap",
    "gbx": "gbx/gbx_file",
    "gbx_lzo": "gbx/gbx_file",
    "gdplace": "gdplace/gdplace_objects",
    "teeworlds": "teeworlds/teeworlds_map",
}
SUMMARY = "-webide-representation"


def source(name):
    return ksy.load(ksy.KSY / f"{ROOTS[name]}.ksy")


def written(name):
    return ksy.load(bundle.FOLDER / f"{name}.ksy")


def entries(value):
    """Every key with its value, at any depth."""
    for key, one in value.items() if isinstance(value, dict) else enumerate(value):
        yield key, one
        if isinstance(one, dict | list) and key != "-public-enums":  # Those docs are for Python's enums.
            yield from entries(one)


@pytest.mark.parametrize("name", ROOTS)
@pytest.mark.slow
def test_it_stands_alone_with_the_docs_and_sources(name):
    spec = written(name)
    assert (spec.id, spec.meta["tags"], spec.imports) == (name, ["game"], [])
    own = {key for key, _ in entries(spec.keys) if re.match("-[a-z]", str(key))}
    assert own <= {"-orig-id", SUMMARY, "-webide-parse-mode"}
    kept = "\n".join(str(one) for key, one in entries(spec.keys) if key in ("doc", "doc-ref"))
    said = [pair for one in source(name).closure for pair in entries(one.keys)]
    rewritten = [source(name).keys["doc"], *(one for _, one in said if "`-string-table" in str(one))]
    docs = [one for key, one in said if key in ("doc", "doc-ref") and one not in rewritten]
    assert [one for one in docs if str(one).strip() not in kept] == []


def test_awkward_values_survive_as_yaml():
    texts = [
        "a: b",
        "a #b",
        "no",
        "0x10",
        "-1",
        "- a",
        "it's",
        '"a"',
        "{a}",
        "[a]",
        "a:",
        " a",
        "a\n\nb",
        "é\n",
        "~",
        "",
    ]
    keys = {
        "seq": [{"id": "x", "contents": texts[:12], "doc": one, "valid": {"max": 1 << 32}} for one in texts]
    }
    assert YAML(typ="safe").load(to_yaml(keys)) == keys


def test_two_things_cannot_share_a_name(tmp_path):
    (tmp_path / "a.ksy").write_text("meta: {id: a, imports: [a_b]}\ntypes: {b: {}}")
    (tmp_path / "a_b.ksy").write_text("meta: {id: a_b}")
    with pytest.raises(ksy.SpecError, match="two things would be called a_b"):
        flatten(ksy.load(tmp_path / "a.ksy"))


def differences(ours, theirs, path):
    """Every field and instance of the package's tree, with the first entries of each list."""
    if hasattr(ours, "_ksy"):
        for name in (*ours._ksy.fields, *ours._ksy.values, *ours._ksy.views):
            if name not in ("next_word", "can_hold_node"):  # A peek means nothing after the read.
                yield from differences(value_of(ours, name), value_of(theirs, name), f"{path}.{name}")
    elif isinstance(ours, list) and len(ours) == len(theirs):
        for index, pair in enumerate(zip(ours[:40], theirs, strict=False)):
            yield from differences(*pair, f"{path}[{index}]")
    elif ours != theirs and repr(ours) != repr(theirs):
        yield path


def value_of(tree, name):
    value = getattr(tree, name, None)
    return value.name if isinstance(value, Enum) else value


@pytest.mark.parametrize(
    ("name", "game", "file"),
    [
        ("cmap", None, "tower.cmap"),
        ("gbx", None, "oval.Map.Gbx"),
        ("gdplace", None, "canvas.json"),
        ("teeworlds", None, "arena.map"),
        ("gbx", "gbx-other", "tm2020-1db27e.Replay.Gbx"),
        ("gbx", "gbx-other", "tmf-01fc54.Replay.Gbx"),
        ("gbx", "gbx-other", "ghost-0969b3.Ghost.Gbx"),
        ("gbx", "gbx-other", "item-05b57e.Item.Gbx"),
    ],
)
@pytest.mark.slow
def test_it_reads_what_its_specs_read(name, game, file, read, tmp_path):
    part, *_ = unpack(corpus_path(game, file) if game else SAMPLES / file, tmp_path).parts.values()
    root = getattr(
        import_module(f"mapksy.generated.{ROOTS[name].replace('/', '.')}"), source(name).root.class_name
    )
    assert list(differences(root.from_bytes(part.data), read(name, part.data), "")) == []


def as_the_ide_opens(tree, types):
    """The nodes that the Web IDE has at first: it computes each value instance that is not marked lazy."""
    if isinstance(tree, list):
        for one in tree:
            yield from as_the_ide_opens(one, types)
    elif type_ := types.get(type(tree).__name__):
        yield tree, type_
        eager = [one for one in type_.instances.values() if "value" in one.keys]
        for field in (*type_.seq, *(one for one in eager if one.keys.get("-webide-parse-mode") != "lazy")):
            yield from as_the_ide_opens(getattr(tree, field.name, None), types)


@pytest.mark.slow
def test_opening_a_map_names_its_chunks_and_resolves_no_string(read, tmp_path):
    part, *_ = unpack(SAMPLES / "oval.Map.Gbx", tmp_path).parts.values()
    file = read("gbx", part.data)
    nodes = list(as_the_ide_opens(file, {ksy.camel(one.name): one for one in written("gbx").root.walk()}))
    assert [type_ for tree, type_ in nodes if {"_m_strings", "_m_new_strings"} & set(vars(tree))] == []
    names = {one.chunk_id: one.chunk_name for one in file.body.chunks}
    assert [names[key] for key in (0x0304300D, 0x03043018, 0x03043040, 0xFACADE01)] == [
        "VEHICLE",
        "LAPS",
        "ITEMS",
        "END",
    ]


@pytest.mark.parametrize("name", ROOTS)
def test_every_type_with_fields_has_a_summary_of_what_it_has(name):
    for type_ in (one for one in written(name).root.types.values() if one.seq):
        shown = set(re.findall(r"\{(\w+)", type_.keys[SUMMARY]))
        assert shown <= {*type_.params, *type_.instances, *(field.name for field in type_.seq)}, type_
        is_chunk = [field.name for field in type_.seq] == ["chunk_id", "body"]
        assert not is_chunk or {"chunk_name", "body"} <= shown, type_


@pytest.mark.slow
def test_a_celaria_map_has_its_name_as_text(read):
    assert read("cmap", (SAMPLES / "tower.cmap").read_bytes()).name_text == "Tower"


@each_corpus_file("teeworlds")
@pytest.mark.slow
def test_a_layer_has_its_tiles_at_hand(name, read):
    data = corpus_path("teeworlds", name).read_bytes()
    file = read("teeworlds", data)
    groups = [entry.body for one in file.sections if one.kind.name == "group" for entry in one.entries]
    layers = [layer for one in groups for layer in file.layers[one.first : one.first + one.count]]
    for layer, model in zip(layers, mapksy.load(data).layers, strict=True):
        assert layer.is_grid == hasattr(model, "tiles")
        if not layer.is_grid or model.tiles.size > 10_000:
            continue
        if layer.grid.has_runs:
            assert [one.index for one in layer.tiles for _ in range(one.skip + 1)] == list(
                model.tiles["index"].flat
            )
        else:
            assert [[one.index for one in row.tiles] for row in layer.rows] == model.tiles["index"].tolist()
            assert [one.index for one in layer.tiles] == list(model.tiles["index"].flat)
