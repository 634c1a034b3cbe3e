"""The format reference says what the specs say."""

import re

import pytest

from codegen import generate, ksy, reference

TOY = """
meta: {id: toy, title: A toy, endian: le}
doc: A toy format.
doc-ref: https://example.org/toy.html
seq:
  - {id: magic, contents: TOY}
  - {id: num_rows, -orig-id: RowCount, type: u1, valid: {max: 9}}
  - {id: rows, type: row, repeat: expr, repeat-expr: num_rows, if: (num_rows | 1) > 1, doc: "Top\\nfirst."}
types:
  row:
    doc: A row.
    -unseen: true
    seq: [{id: side, type: s2, enum: side}]
enums: {side: {1: left}}
"""


def page_of(folder, text):
    (folder / "toy.ksy").write_text(TOY)
    (folder / "toy.md").write_text(text)
    return reference.render([ksy.load(folder / "toy.ksy")], folder)[folder / "toy.md"]


def test_the_reference_is_not_stale():
    assert generate.changed(reference.render(ksy.all_specs())) == [], "run `make generate`"


def test_tables_replace_only_what_is_between_the_marks(tmp_path):
    lines = page_of(
        tmp_path, "Before.\n<!-- tables: to* -->\nOld.\n<!-- end of tables -->\nAfter.\n"
    ).splitlines()
    assert (lines[0], lines[-1], "Old." in lines) == ("Before.", "After.", False)
    assert {
        "| `magic` | `'TOY'` |  |  |",
        "| `num_rows` | u1 |  | Original name: `RowCount`. Valid if `_ <= (9)`. |",
        "| `rows` | [row](#toyrow), `num_rows` times | `(num_rows \\| 1) > 1` | Top first. |",
        "**Not seen in a real file.** A row.",
        "| `side` | s2, enum `side` |  |  |",
        "| `1` | `left` |  |",
    } <= set(lines)


def test_a_spec_without_a_page_is_refused(tmp_path):
    with pytest.raises(ksy.SpecError, match="toy is on 0 pages"):
        page_of(tmp_path, "Only prose.\n")


def test_every_link_to_a_type_has_its_heading():
    pages = {path.name: path.read_text(encoding="utf-8") for path in reference.REFERENCE.glob("*.md")}
    anchors, links = set(), set()
    for name, text in pages.items():
        for title in re.findall(r"(?m)^#+ (.*)", text):
            anchors.add((name, re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")))
        links |= {(page or name, anchor) for page, anchor in re.findall(r"\]\(([\w-]+\.md)?#(.*?)\)", text)}
    assert len(links) > 400
    assert links - anchors == set()
