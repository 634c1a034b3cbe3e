"""Generates a specialised (fast) reader for each type marked `-fast: true`, and for each type inside those.

A reader is `read_<type>(r, data, pos, end, origin, root, *params) -> (node, pos)`, where `r` is a `fast.Reading`
and the node's stream lies between `origin` and `end`. Small types are inlined, and adjacent numbers are unpacked
in one call. A reader creates instances of the official parser's classes, without `_parent`. On unusual input it
raises, and the official parser then reads the marked type and reports any error.

The node of a marked type also gets `_links`, a list of the string slots and node references inside it, so that
the code that resolves them does not have to search the tree.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from dataclasses import field as dataclass_field
from functools import cache
from pathlib import Path

from codegen import arrays, expressions, runs
from codegen.code import Code
from codegen.ksy import Field, Kind, Number, Spec, SpecError, Type, Use, camel, load
from codegen.parsers import is_linked, is_peek

_TESTS = {"_": "True", "true": "on", "false": "not on"}
"""The cases of a switch that need no comparison."""


_MOST_FIELDS_IN_PLACE = 5


def generate(spec: Spec) -> str | None:
    called = _called(spec.path.parent)
    types = [type_ for type_ in spec.root.walk() if type_ in called]
    if not types:
        return None
    code = Code(spec)
    code.imports.add("from mapksy._kaitai.packing import *")
    code.add("new = object.__new__", "", "")
    slot_types = sorted((one for one in called if one.role == "string-ref"), key=str)
    for type_ in types:
        _Reader(code, slot_types).function(type_)
    return code.render()


@cache
def _called(folder: Path) -> set[Type]:
    """The types of a game that get their own reader function, because they are not inlined."""
    specs = map(load, folder.glob("*.ksy"))
    marked = {type_ for spec in specs for type_ in spec.root.walk() if type_.keys.get("-fast")}
    inside = marked.union(*(one.reachable(lambda part: part.keys.get("-fast", True)) for one in marked))
    uses = (
        (part, owner) for owner in inside for field in owner.seq for part in field.types if part in inside
    )
    return marked | {part for part, owner in uses if not _is_in_place(part, owner.spec)}


def _is_in_place(type_: Type, user: Spec) -> bool:
    """Whether a type is small enough to inline. A type from another spec must also need no further import."""
    is_plain = not (type_.role or type_.needs_root or _holds_links(type_) or _needs_stream(type_))
    is_small = len(type_.seq) <= _MOST_FIELDS_IN_PLACE and not type_.reachable()
    return is_plain and is_small and (type_.spec is user or not type_.spec.imports)


def _holds_links(type_: Type) -> bool:
    return "-string-table" in type_.keys or bool(type_.keys.get("-fast") and is_linked(type_))


def _needs_stream(type_: Type) -> bool:
    """Whether an instance can use the stream after the type is read."""
    later = (one for one in type_.instances.values() if not is_peek(one))
    return any("pos" in one.keys or one.mentions("_io") for one in later)


@dataclass(frozen=True)
class _Place:
    """A node being read."""

    type: Type
    node: str
    end: str = "end"
    """The end of the node's stream. A read past the end is detected when the reader leaves the stream."""
    origin: str = "origin"
    depth: int = 0
    bound: dict[str, str] = dataclass_field(default_factory=dict)

    def variable(self, name: str) -> str:
        """The name of a local variable. Nodes at one depth share variables, because a large frame slows each call."""
        return f"{name}_{self.depth}"

    def branch(self, **more: str) -> _Place:
        """A copy for a conditional branch, so that later code does not use variables that only the branch sets."""
        return replace(self, bound=self.bound | more)


class _Reader:
    def __init__(self, code: Code, slot_types: list[Type]) -> None:
        self.code, self.slot_types = code, slot_types

    def function(self, type_: Type) -> None:
        code, params = self.code, [f"p_{name}" for name in type_.params]
        arguments = ", ".join(["r, data, pos, end, origin, root", *params])
        with code.block(f"def read_{type_.symbol}({arguments})"):
            code.add(f"o = new({code.parser_class(type_)})")
            if type_.needs_root:
                code.add("o._root = root" if type_.parent else "o._root = root = o", "r.linked.append(o)")
            if _needs_stream(type_):
                code.add("o._span = r.io, origin, end")
            with self.nesting(type_), self.linking(type_):
                self.fill(_Place(type_, "o", bound=dict(zip(type_.params, params, strict=True))), params)
            code.add("return o, pos")
        code.add("", "")

    @contextmanager
    def nesting(self, type_: Type) -> Iterator[None]:
        is_recursive = type_ in type_.reachable()
        if is_recursive:
            self.code.add("r.depth -= 1", "if r.depth < 0: raise Irregular")
        yield
        if is_recursive:
            self.code.add("r.depth += 1")

    @contextmanager
    def linking(self, type_: Type) -> Iterator[None]:
        """Emits code that adds the node to `r.links` if it is, or contains, a string slot or node reference."""
        add, has_table = self.code.add, "-string-table" in type_.keys
        if type_.role == "string-ref":
            add("start = pos")
            yield
            add(f"if pos - start == 4: r.slots[{self.slot_key(type_, 'o.word')}] = o", "r.links.append(o)")
        elif type_.role == "node-ref":  # A reference is listed before the links inside its node.
            add("place = len(r.links)")
            yield
            add("if getattr(o, 'index', -1) != -1: r.links.insert(place, o)")
        elif _holds_links(type_):
            add(
                "outer = r.links", "r.links = o._links = []", *["slots = r.slots", "r.slots = {}"] * has_table
            )
            yield
            add("if r.links: outer.append(o)", "r.links = outer", *["r.slots = slots"] * has_table)
        else:
            yield

    def slot_key(self, type_: Type, word: str) -> str:
        number = self.slot_types.index(type_)
        return f"{word} + {number << 32}" if number else word

    def python(self, text: str, place: _Place, value: str = "None") -> str:
        stream = {"_io.pos": f"(pos - {place.origin})", "_io.size": f"({place.end} - {place.origin})"}
        stream |= {"_io.eof": f"(pos >= {place.end})", "_": value, "_root": "root"}
        stream["_io.size - _io.pos"] = f"({place.end} - pos)"
        for name in expressions.names(text, place.type):
            instance = place.type.instances.get(name)
            if instance and name not in place.bound and expressions.uses_stream(name, place.type):
                self.instance(instance, place)
        return expressions.translate(text, place.type, place.node, stream | place.bound)

    def instance(self, instance: Field, place: _Place) -> None:
        """Computes a stream-dependent instance once, at the point where the official parser would first use it."""
        kind = instance.cases.get("_")
        if value := instance.expression("value"):
            python = self.python(value, place)
        elif instance.keys["pos"] == "_io.pos" and isinstance(kind, Number) and "io" not in instance.keys:
            inside = f"pos + {kind.size} <= {place.end}"
            python = f"{self.code.unpacker(kind.order + kind.code)}(data, pos if {inside} else give_way())[0]"
        else:
            raise SpecError(f"{instance}: a specialised reader can only peek at a number")
        if condition := instance.expression("if"):
            python = f"{python} if {self.python(condition, place)} else None"
        place.bound[instance.name] = place.variable(f"m_{instance.name}")
        self.code.add(f"{place.bound[instance.name]} = {python}")

    def only_if(self, condition: str | None, place: _Place) -> AbstractContextManager[None]:
        return self.code.block(f"if {self.python(condition, place)}") if condition else nullcontext()

    def fields(self, place: _Place) -> None:
        for field in place.type.seq:
            field.refuse_unhandled()
        for mask, masked in runs.by_mask(place.type.seq):
            with self.only_if(mask, place):
                outer = place.branch() if mask else place
                for condition, fields in runs.by_condition(masked):
                    with self.only_if(condition, outer):
                        inner = outer.branch() if condition else outer
                        for run in runs.by_run(fields):
                            self.run(run, inner)

    def run(self, run: list[Field], place: _Place) -> None:
        if not runs.is_number(run[-1]):
            self.repeat(run[0], place)
            return
        switch = next((field for field in run if field.switch_on), None)
        for key in self.cases(switch, place):
            entries = [
                (one, one.cases[key if one.switch_on else "_"], f"{place.node}.{one.name}") for one in run
            ]
            self.numbers_at_once(entries, place.branch() if switch else place)

    def cases(self, field: Field | None, place: _Place) -> Iterator[str]:
        """Yields each key of a switch while its branch is open."""
        if field is None or field.switch_on is None:
            yield "_"
            return
        self.code.add(f"on = {self.python(field.switch_on, place)}")
        for number, key in enumerate(field.cases):
            test = _TESTS.get(key) or f"on == {self.python(key, place)}"
            with self.code.block(f"{'elif' if number else 'if'} {test}"):
                yield key

    def numbers_at_once(self, entries: list[tuple[Field, Kind, str]], place: _Place) -> None:
        """Unpacks adjacent numbers in one call, together with the first word of a string slot before them."""
        code, (_, first, slot_target) = self.code, entries[0]
        numbers = [(field, kind, target) for field, kind, target in entries if isinstance(kind, Number)]
        layout = "".join(kind.code for _, kind, _ in numbers)
        order, size = numbers[0][1].order, sum(kind.size for _, kind, _ in numbers)
        # A plain number compares faster than a member of an enum.
        plain = {field: place.variable(f"n_{field.name}") for field, *_ in numbers if "enum" in field.keys}
        targets = ", ".join(plain.get(field, target) for field, _, target in numbers)
        read = (
            f"{targets} = data[pos]"
            if layout == "B"
            else f"{targets}, = {self.code.unpacker(order + layout)}(data, pos)"
        )
        if isinstance(first, Use):
            code.add(f"word, {targets} = {self.code.unpacker(f'<I{layout}')}(data, pos)")
            self.slot(first.type, slot_target, place, 4 + size, [read, f"pos += {size}"])
        else:
            code.add(read, f"pos += {size}")
        floats = []
        for _, kind, target in numbers:
            if kind.name == "f4":
                floats.append((target, f"pos - {size}"))
            size -= kind.size
        arrays.keep_nans(code, order, floats)
        for field, _, target in numbers:
            if enum := field.keys.get("enum"):
                scope, name = place.type.find_enum(enum)
                members = f"{{int(one): one for one in {code.parser_class(scope)}.{camel(name)}}}.get"
                code.add(f"{target} = {code.constant('MEMBER', members)}({plain[field]}, {plain[field]})")
                if "repeat" not in field.keys:
                    place.bound[field.name] = plain[field]
            self.validate(field, plain.get(field, target), place)

    def slot(self, type_: Type, target: str, place: _Place, short: int, after_long: list[str]) -> None:
        """Reads the string slot whose first word is in `word`."""
        key, read = self.slot_key(type_, "word"), self.code.function("read", type_)
        with self.code.block(f"if {key} in r.slots"):
            self.code.add(f"{target} = r.slots[{key}]", f"pos += {short}")
        with self.code.block("else"):
            self.code.add(
                f"{target}, pos = {read}(r, data, pos, {place.end}, {place.origin}, None)", *after_long
            )

    def validate(self, field: Field, target: str, place: _Place) -> None:
        for check in field.checks:
            self.code.add(f"if not {self.python(check, place, target)}: raise Irregular")
        if "-newest" in field.keys:
            self.code.add(f"if {target} > {field.keys['-newest']}: raise Irregular")

    def repeat(self, field: Field, place: _Place) -> None:
        code, target = self.code, f"{place.node}.{field.name}"
        if "repeat" not in field.keys:
            self.element(field, target, place)
            return
        until, kind = field.expression("repeat-until"), field.cases.get("_")
        if kind is None or "_index" in (until or ""):
            raise SpecError(
                f"{field}: a specialised reader needs a default case, and no _index in repeat-until"
            )
        head = f"while pos < {place.end}" if field.keys["repeat"] == "eos" else "while True"
        if times := field.expression("repeat-expr"):
            code.add(f"times = {self.python(times, place)}", "r.left -= times")
            code.add(f"if r.left < 0 or not 0 <= times <= {place.end} - pos: raise Irregular")
            head = f"for {place.variable('index')} in range(times)"
            if arrays.read_at_once(code, field, target):
                return
        items, item = place.variable("items"), place.variable("item")
        code.add(f"{items} = {target} = []")
        inner = place.branch(_index=place.variable("index") if times else f"len({items})")
        with code.block(head):
            self.element(field, item, inner)
            code.add(f"{items}.append({item})")
            if until:
                code.add(f"if {self.python(until, inner, item)}: break")
            if not times:
                code.add("r.left -= 1", "if r.left < 0: raise Irregular")

    def element(self, field: Field, target: str, place: _Place) -> None:
        code, end = self.code, None
        if field.contents:
            code.add(f"if not data.startswith({field.contents!r}, pos): raise Irregular")
            code.add(f"{target} = {field.contents!r}", f"pos += {len(field.contents)}")
            return
        if size := field.expression("size"):
            end = place.variable("end")
            code.add(f"{end} = pos + {self.python(size, place)}")
            code.add(f"if not pos <= {end} <= {place.end}: raise Irregular")
        elif field.is_sized:
            end = place.end
            code.add(f"if pos > {end}: raise Irregular")
        for key in self.cases(field, place):
            self.value(field, field.cases[key], target, place.branch() if field.switch_on else place, end)

    def value(self, field: Field, kind: Kind, target: str, place: _Place, end: str | None) -> None:
        code = self.code
        if isinstance(kind, Number) and end is None:
            self.numbers_at_once([(field, kind, target)], place)
            return
        if isinstance(kind, Use) and kind.type.role == "string-ref" and end is None:
            code.add(f"word, = {self.code.unpacker('<I')}(data, pos)")
            self.slot(kind.type, target, place, 4, [])
        elif isinstance(kind, Use):
            self.node(kind, target, place, end)
        elif kind in ("bytes", "str") and end:
            decode = f".decode({field.encoding!r})" if kind == "str" else ""
            code.add(f"{target} = data[pos:{end}]{decode}", f"pos = {end}")
        else:
            raise SpecError(f"{field}: {kind} is not handled in a specialised reader")
        self.validate(field, target, place)

    def node(self, use: Use, target: str, place: _Place, end: str | None) -> None:
        code, type_ = self.code, use.type
        node, args = place.variable("node"), [self.python(arg, place) for arg in use.args]
        origin = place.variable("origin") if end else place.origin
        inner = _Place(type_, node, end or place.end, origin, place.depth + 1)
        root = "root" if type_.spec is place.type.spec else "None"
        arguments = ", ".join(["pos", inner.end, inner.origin, root, *args])
        has_stream = False
        if end:
            code.add(f"{inner.origin} = pos")
        if type_.keys.get("-fast") is False or "-columns" in type_.keys:
            code.add(f"{node}, pos = r.hand_over({code.lazy_class(type_)}, {arguments})")
            if is_linked(type_):
                code.add(f"r.links.append({node})")
        elif _is_in_place(type_, code.spec):
            code.add(f"{node} = new({code.parser_class(type_)})")
            self.fill(inner, args)
        else:
            node, has_stream = node if end else target, _needs_stream(type_)
            code.add(f"{node}, pos = {code.function('read', type_)}(r, data, {arguments})")
        if end:
            code.add(f"if pos != {end}: raise Irregular")
            if not has_stream:
                code.add(f"{node}._span = r.io, {inner.origin}, {end}")
        if node != target:
            code.add(f"{target} = {node}")

    def fill(self, place: _Place, args: list[str]) -> None:
        for name, arg in zip(place.type.params, args, strict=True):
            self.code.add(f"{place.node}.{name} = {arg}")
        self.fields(place)
