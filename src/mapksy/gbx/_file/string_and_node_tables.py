"""Resolves and renumbers the references to strings and nodes, which the specs leave as numbers.

A GBX file spells out a string or a node at its first use, and refers to it by number afterwards. A field that holds
such a string is a *slot*. `Resolver` gives each slot its `value`, and each reference to an earlier node its `target`.
`Renumberer` turns them back into numbers on saving, so other code can add, move and remove strings and nodes freely.
Equal slots may be one shared node, so a slot is never changed in place: it is replaced.
"""

from collections import Counter
from collections.abc import Collection
from typing import Any, NamedTuple, Protocol

from mapksy._errors import Finding, ParseError, WriteError, warning
from mapksy._kaitai.runtime import Layout, Undecoded
from mapksy._kaitai.spec_constants import bits
from mapksy._kaitai.tree import AnyNode, node
from mapksy.gbx._file.columns import twin
from mapksy.gbx._file.scanning import Scanned
from mapksy.generated.gbx.gbx_common import GbxCommon

EMPTY = 0xFFFFFFFF
_NAME_MARK, _OTHER_MARK = 1, 2
_SHIFT, _NUMBER = bits(GbxCommon.Id, "mark").shift, bits(GbxCommon.Id, "number").mask
_TABLE_VERSION = 3
_LONG_STRING = 200
"""For the work limit, a string counts once more for each this many bytes."""

Key = tuple[bytes, int]
"""A string's bytes, and how many equal strings its table had before it. Some files define a string twice."""
Slot = GbxCommon.Id | GbxCommon.OpeningId


class Ref(Protocol):
    """A type of any spec with `-role: node-ref`."""

    index: int
    node: Any
    target: Any

    @property
    def _ksy(self) -> Layout: ...


class ResolveError(Exception):
    """A reference to a string or node that does not exist. Each level of the walk adds its step to `path`."""

    def __init__(self, cause: str, at: Any) -> None:
        super().__init__(cause)
        self.at = at
        self.path: list[str] = []

    def located(self) -> ParseError:
        """The error with its offset, which only a traced tree has."""
        start = min(span["start"] for span in self.at._debug.values())
        return ParseError(str(self), ".".join(self.path), self.at._io.base + start, self.at._io.name)


class Barrier(NamedTuple):
    """An undecoded chunk that may refer to strings and nodes by number, and those that existed when it was read."""

    chunk_id: int
    strings: list[Key]
    node_count: int


def target(ref: object) -> Any:
    """The node that a reference leads to, or None."""
    return getattr(ref, "node", None) or getattr(ref, "target", None)


def new_id(value: str | int, like: Slot | None = None, cls: Any = GbxCommon.Id) -> Any:
    """A new string slot. It has the class and the mark bits of `like`, the slot that it replaces."""
    made = node(cls if like is None else type(like))
    if isinstance(value, int):
        if not 0 <= value <= _NUMBER:
            raise ValueError(f"{value} is not a number from 0 to {_NUMBER}")
        made.word, made.value, made.key = value, str(value), None
    elif data := str.encode(value):
        mark = _OTHER_MARK if like is not None and like.word >> _SHIFT == _OTHER_MARK else _NAME_MARK
        made.word, made.value, made.key = mark << _SHIFT, value, (data, 0)
    else:
        made.word, made.value, made.key = EMPTY, "", None
    return made


class _Table:
    def __init__(self) -> None:
        self.is_open = False
        self.strings: list[Slot] = []
        self.copies: dict[bytes, int] = {}
        self.barrier: Barrier | None = None
        self.uses: dict[Any, int | None] = {}
        """Collects `_BeforeList.words` while a scanned list is resolved."""


class _BeforeList(NamedTuple):
    """The state of the tables when a scanned list was read."""

    is_open: bool
    string_count: int
    node_count: int
    words: dict[Any, int | None]
    """The word of each string that the list uses, or None for a string that it defines."""


class Resolver:
    """Resolves a tree in reading order. It also collects undecoded chunks, newer versions and data for `Renumberer`."""

    def __init__(self, external: Collection[int] = (), unfinished: Collection[object] = ()) -> None:
        self.external, self.unfinished = external, unfinished
        self.nodes: dict[int, Ref] = {}
        """The first reference with each index, in reading order."""
        self.barriers: dict[AnyNode, Barrier] = {}
        """The barriers, by the node that holds the undecoded bytes."""
        self.newer: dict[Finding, None] = {}
        self.repeated: Counter[AnyNode] = Counter()
        """For each node, how many references it has besides its first."""
        self.before_lists: dict[Scanned, _BeforeList] = {}
        self.string_count = self.longest = 0
        """The number of strings in all tables, where a long one counts as several, and the length of the longest."""
        self.undecoded: dict[int, Undecoded] = {}
        """The first undecoded chunk with each id. A map can have the same one in every item."""
        self._table = _Table()
        self._chunk_id = 0

    def visit(self, parent: Any) -> None:
        layout = parent._ksy
        role = layout.role
        if role == "string-ref":
            if parent not in self.unfinished:
                self._string(parent)
            return
        if role == "node-ref" and getattr(parent, "index", -1) != -1:
            self._reference(parent)
        outer, chunk_id = self._table, self._chunk_id
        self._chunk_id = getattr(parent, "chunk_id", chunk_id)
        if layout.has_table:
            self._table = _Table()
        if role == "skippable" and isinstance(body := getattr(parent, "body", None), Undecoded):
            self.undecoded.setdefault(chunk_id, body)
            if body.partial is not None and body.partial._ksy.shares_table:
                self._add_barrier(parent)
        for name, newest in layout.newest:
            if getattr(parent, name, newest) > newest:
                self._note_version(parent, getattr(parent, name), newest)
        if (links := getattr(parent, "_links", None)) is not None:
            self._links(links)
        else:
            self._children(parent, layout.links)
        if layout.shares_table and getattr(parent, "undecoded", None):
            self._add_barrier(parent)
        self._table, self._chunk_id = outer, chunk_id

    def _children(self, parent: AnyNode, names: tuple[str, ...]) -> None:
        for name in names:
            value, index = getattr(parent, name, None), None
            try:
                if type(value) is list:
                    for index, child in enumerate(value):  # noqa: B007
                        self.visit(child)
                elif isinstance(value, Scanned):
                    self._columns(value)
                elif value is not None and not isinstance(value, bytes):
                    self.visit(value)
            except ResolveError as broken:
                broken.path.insert(0, name if index is None else f"{name}[{index}]")
                raise

    def _columns(self, columns: Scanned) -> None:
        table = self._table
        table.uses = {}
        if not table.barrier:
            self.before_lists[columns] = _BeforeList(
                table.is_open, len(table.strings), len(self.nodes), table.uses
            )
        self._links(columns.links)
        table.uses = {}
        for template, count in columns.repeats.items():
            for name in template.fields._ksy.links:
                if held := target(getattr(template.fields, name, None)):
                    self.repeated[held] += count

    def _links(self, links: list[Any]) -> None:
        """Resolves the slots and references that a fast reader has listed, which saves searching for them."""
        for child in links:
            if (role := child._ksy.role) == "string-ref":
                self._string(child)
            elif role == "node-ref":  # What its node holds follows in the same list.
                self._reference(child)
            else:
                self.visit(child)

    def _note_version(self, parent: AnyNode, version: int, newest: int) -> None:
        name = "::".join(parent._ksy.path)
        what = f"chunk 0x{self._chunk_id:08X} ({name})" if self._chunk_id else name
        finding = warning(
            "newer-version", f"{what} has version {version}, and was read with the layout of {newest}"
        )
        self.newer[finding] = None

    def _add_barrier(self, holder: AnyNode) -> None:
        table = self._table
        strings = table.barrier.strings if table.barrier else [one.key for one in table.strings if one.key]
        self.barriers[holder] = Barrier(self._chunk_id, strings, len(self.nodes))
        table.barrier = table.barrier or self.barriers[holder]

    def _string(self, slot: Slot) -> None:
        table, word = self._table, slot.word
        if hasattr(slot, "version") == table.is_open and (table.is_open or not table.barrier):
            cause = "comes a second time" if table.is_open else f"is not {_TABLE_VERSION}"
            raise ResolveError(f"the version of the string table {cause}", slot)
        table.is_open = True
        mark, number = word >> _SHIFT, word & _NUMBER
        if mark not in (_NAME_MARK, _OTHER_MARK):
            slot.value, slot.key = "" if word == EMPTY else str(word), None
        elif not number:
            data = slot.text.data
            table.copies[data] = table.copies.get(data, -1) + 1
            slot.value, slot.key = data.decode("utf-8", "replace"), (data, table.copies[data])
            table.strings.append(slot)
            table.uses[slot.key] = None
            self.string_count += 1 + len(data) // _LONG_STRING
            if len(data) > self.longest:
                self.longest = len(data)
        elif table.barrier and number > len(table.barrier.strings):
            chunk = f"chunk 0x{table.barrier.chunk_id:08X}"
            raise ResolveError(
                f"string {number} is not known, since {chunk} may add strings and was not decoded", slot
            )
        elif number > len(table.strings):
            raise ResolveError(f"string {number} does not exist: the table has {len(table.strings)}", slot)
        else:
            first = table.strings[number - 1]
            slot.value, slot.key = first.value, first.key
            table.uses.setdefault(first.key, first.word + number)
            if first.word >> _SHIFT != mark:
                slot.has_own_mark = True

    def _reference(self, ref: Ref) -> None:
        index, first = ref.index, self.nodes.get(ref.index)
        if hasattr(ref, "node"):
            if first or index in self.external:
                raise ResolveError(f"node {index} is defined a second time", ref)
            self.nodes[index] = ref
        elif first and type(first) is type(ref):
            ref.target = first.node
            self.repeated[first.node] += 1
        elif first:
            raise ResolveError(f"node {index} is a {first.node._ksy.path[0]}, not a {ref._ksy.path[0]}", ref)
        elif index not in self.external and ref not in self.unfinished:
            word = getattr(ref, "_m_next_word", 1)
            if index > 0 and word and not word & 0xFFF:
                raise ResolveError(
                    f"class 0x{word:08X} is not known here, where a {ref._ksy.path[0]} belongs", ref
                )
            raise ResolveError(f"node {index} does not exist", ref)


class Renumberer:
    """Numbers strings and nodes in writing order. An unchanged tree gets the numbers that it had."""

    def __init__(self, resolved: Resolver, node_count: int) -> None:
        self._barriers, self._node_count = resolved.barriers, node_count
        self._before_lists = resolved.before_lists
        self._indices = list(resolved.nodes)
        """Chunks that stay as bytes may use the indices between these, so new nodes get higher ones."""
        self._spare = max(node_count, max((*self._indices, *resolved.external), default=0) + 1)
        self._nodes: dict[AnyNode, int] = {}
        self._loaded = [target(ref) for ref in resolved.nodes.values()]
        self._seen: set[AnyNode] = set()
        self._is_in_order = True
        """Whether each node so far has the index that it was loaded with."""
        self._open_table()

    @property
    def node_count(self) -> int:
        had, has = len(self._indices), len(self._nodes)
        if has > had:
            return self._spare + has - had
        is_dense = self._node_count == had + 1 and self._indices == list(range(1, had + 1))
        return has + 1 if is_dense else self._node_count

    def _open_table(self) -> None:
        self._is_open = self._is_blocked = False
        self._words: dict[Key, int] = {}
        self._slots: dict[tuple[type, int], Slot] = {}
        self._known: dict[Slot, Slot] = {}
        """For a slot whose string has a number, the slot that refers to that number."""

    def visit(self, parent: Any) -> Any:
        """The node to store in place of `parent`."""
        layout = parent._ksy
        if layout.role == "string-ref":
            slot = self._string(parent)
            if not (hasattr(slot, "text") or hasattr(slot, "version")):
                self._known[parent] = slot
            return slot
        barrier = self._barriers.get(parent)
        if parent in self._seen:  # Each of its places can need other numbers.
            lists = {name: list(one) for name, one in vars(parent).items() if type(one) is list}
            parent = twin(parent, **lists)
        self._seen.add(parent)
        if layout.role == "node-ref" and hasattr(parent, "index") and target(parent) is not None:
            self._reference(parent)
        outer = self._is_open, self._is_blocked, self._words, self._slots, self._known
        if layout.has_table:
            self._open_table()
        for name in layout.links:
            value = getattr(parent, name, None)
            if type(value) is list:
                self._list(value)
            elif isinstance(value, Scanned):
                setattr(parent, name, self._columns(value))
            elif value is not None and not isinstance(value, bytes):
                setattr(parent, name, self.visit(value))
        if layout.has_table:
            self._is_open, self._is_blocked, self._words, self._slots, self._known = outer
        if barrier:
            self._pass_barrier(barrier)
        return parent

    def _list(self, parts: list[Any]) -> None:
        """Visits each entry. One that holds only strings which were numbered before needs none of the other steps."""
        known, seen = self._known, self._seen
        for at, part in enumerate(parts):
            layout = part._ksy
            if layout.role or layout.has_table or part in seen or part in self._barriers:
                parts[at] = self.visit(part)
                continue
            for name in layout.links:
                if (value := getattr(part, name, None)) is not None:
                    if type(value) is list or (slot := known.get(value)) is None:
                        self.visit(part)
                        break
                    setattr(part, name, slot)
            seen.add(part)

    def _columns(self, columns: Scanned) -> Scanned | list[Any]:
        """A list that was never opened keeps its bytes if its strings and nodes have kept their numbers."""
        before = self._before_lists.get(columns) if self._is_in_order and not self._is_blocked else None
        is_same_size = before and before[:3] == (self._is_open, len(self._words), len(self._nodes))
        if (
            before
            and is_same_size
            and all(self._words.get(key) == word for key, word in before.words.items())
        ):
            self._list(columns.definitions())
            return columns
        self._list(records := list(columns))
        return records

    def _pass_barrier(self, barrier: Barrier) -> None:
        """Raises if a string or node before an undecoded chunk has a new number. A string's text may change."""
        numbers = {} if self._is_blocked else {key: number for number, key in enumerate(barrier.strings)}
        is_kept = self._is_blocked or (
            len(self._words) == len(numbers)
            and all(numbers.get(key, number) == number for number, key in enumerate(self._words))
        )
        if not (is_kept and self._is_in_order and len(self._nodes) == barrier.node_count):
            chunk = f"chunk 0x{barrier.chunk_id:08X}"
            raise WriteError(
                f"the edit renumbers strings or nodes, and {chunk} uses them but was not decoded"
            )
        self._is_blocked = True

    def _reference(self, ref: Ref) -> None:
        ref.target = held = target(ref)
        ref.node = None if held in self._nodes else held
        if ref.node is not None:
            place = len(self._nodes) - len(self._indices)
            self._is_in_order &= place < 0 and self._loaded[place] is held
            self._nodes[held] = self._indices[place] if place < 0 else self._spare + place
        ref.index = self._nodes[held]

    def _string(self, slot: Slot) -> Slot:
        key, word = slot.key, slot.word
        is_new = key is not None and key not in self._words
        if is_new and key:
            word &= ~_NUMBER
            # After a barrier the next number is not known, so a new string is spelled out at each use.
            if not self._is_blocked:
                self._words[key] = word + len(self._words) + 1
        elif key is not None:
            word = self._words[key]
            if hasattr(slot, "has_own_mark"):
                word = slot.word & ~_NUMBER | word & _NUMBER
        has_version = hasattr(slot, "version") if self._is_blocked else not self._is_open
        self._is_open = True
        if word == slot.word and has_version == hasattr(slot, "version") and is_new == hasattr(slot, "text"):
            return slot
        if not (is_new or has_version) and (made := self._slots.get((type(slot), word))):
            return made
        made = node(type(slot), word=word)
        made.value, made.key = slot.value, key
        if is_new and key:
            made.text = node(GbxCommon.Text, data=key[0])
        elif hasattr(slot, "has_own_mark"):
            made.has_own_mark = True
        if has_version:
            vars(made)["version"] = _TABLE_VERSION
        if not (is_new or has_version):
            self._slots[type(slot), word] = made
        return made
