"""Generates a specialised reader for each type marked `-fast: true`.

It is one function, with the types inside written out in place and neighbouring numbers read at once. It builds
the stock parser's classes, without their streams and parents. It reads regular input only: at anything else it
raises, and the stock parser reads the type instead and gives the verdict.

It also lists the string slots and node references in reading order, as `_links`, which spares the traversal
that resolves them from looking for them.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from dataclasses import field as dataclass_field

from tools import expressions, runs
from tools.code import Code
from tools.ksy import Field, Kind, Number, Spec, SpecError, Type, Use, camel
from tools.parsers import is_linked

_TESTS = {"_": "True", "true": "on", "false": "not on"}
"""The cases of a switch that need no comparison."""


def generate(spec: Spec) -> str | None:
    hot = [type_ for type_ in spec.root.walk() if type_.keys.get("-fast")]
    if not hot:
        return None
    code = Code(spec)
    code.imports.add("from mapksy._kaitai.packing import *")
    reader = _Reader(code)
    for type_ in hot:
        reader.function(type_)
    for type_ in sorted(set().union(*map(_slot_types, hot)), key=str):
        reader.slot_function(type_)
    return code.render()


def _slot_types(type_: Type) -> set[Type]:
    return {one for one in type_.reachable() if one.role == "string-ref"}


@dataclass(frozen=True)
class _Place:
    """A node being read."""

    type: Type
    node: str
    end: str = "end"
    """Where its stream ends. Reading past that is noticed when the stream is left."""
    origin: str = "0"
    links: str = "links"
    depth: int = 0
    bound: dict[str, str] = dataclass_field(default_factory=dict)

    def variable(self, name: str) -> str:
        """Nodes at one depth share their variables, since a large frame makes each call slow."""
        return f"{name}_{self.depth}"

    def branch(self, **more: str) -> _Place:
        """For code that may not run, so that what it computes is not relied on afterwards."""
        return replace(self, bound=self.bound | more)


class _Reader:
    def __init__(self, code: Code) -> None:
        self.code = code

    def function(self, type_: Type) -> None:
        code, place = self.code, _Place(type_, "o")
        with code.block(f"def read_{type_.symbol}(o, io)"):
            code.add("data = io.data", "pos = io.pos()", "end = len(data)", "new = object.__new__")
            code.add("allowed = budget = io.context.limits.max_count - io.context.count")
            self.open_table(place)
            self.fields(place)
            code.add("if pos > end: raise Irregular", "io.seek(pos)", "io.context.spend(allowed - budget)")
            if is_linked(type_):
                code.add("o._links = links")
        code.add("", "")

    def slot_function(self, type_: Type) -> None:
        """A slot that is one word long is never changed in place, so all equal ones can be one node."""
        code = self.code
        with code.block(f"def slot_{type_.symbol}(data, pos, end, links, shared, word, new=object.__new__)"):
            code.add("start = pos")
            self.new(_Place(type_, "slot"), [])
            code.add("if pos - start == 4: shared[word] = slot", "links.append(slot)", "return slot, pos")
        code.add("", "")

    def open_table(self, place: _Place) -> None:
        symbols = sorted(one.symbol for one in _slot_types(place.type))
        self.code.add(f"{place.links} = []", *(f"{place.links}_{symbol} = {{}}" for symbol in symbols))

    def python(self, text: str, place: _Place, value: str = "None") -> str:
        stream = {"_io.pos": f"(pos - {place.origin})", "_io.size": f"({place.end} - {place.origin})"}
        stream |= {"_io.eof": f"(pos >= {place.end})", "_": value}
        if place.node == "o":  # The nodes inside are made without a root.
            stream["_root"] = "o._root"
        for name in expressions.names(text, place.type):
            instance = place.type.instances.get(name)
            if instance and name not in place.bound and expressions.uses_stream(name, place.type):
                self.instance(instance, place)
        return expressions.translate(text, place.type, place.node, stream | place.bound)

    def instance(self, instance: Field, place: _Place) -> None:
        """Computes an instance that depends on the stream, once, where the stock parser first needs it."""
        kind = instance.cases.get("_")
        if value := instance.expression("value"):
            python = self.python(value, place)
        elif instance.keys["pos"] == "_io.pos" and isinstance(kind, Number) and "io" not in instance.keys:
            inside = f"pos + {kind.size} <= {place.end}"
            python = f"{self.unpacker(kind.order + kind.code)}(data, pos if {inside} else end)[0]"
        else:
            raise SpecError(f"{instance}: a specialised reader can only peek at a number")
        if condition := instance.expression("if"):
            python = f"{python} if {self.python(condition, place)} else None"
        place.bound[instance.name] = place.variable(f"m_{instance.name}")
        self.code.add(f"{place.bound[instance.name]} = {python}")

    def unpacker(self, layout: str) -> str:
        return self.code.constant("UNPACK", f"Struct({layout!r}).unpack_from")

    def only_if(self, condition: str | None, place: _Place) -> AbstractContextManager[None]:
        return self.code.block(f"if {self.python(condition, place)}") if condition else nullcontext()

    def fields(self, place: _Place) -> None:
        for field in place.type.seq:
            field.refuse_unhandled()
        for all_present, fields in runs.by_switch(place.type.seq):
            if all_present:
                with self.only_if(all_present, place):
                    self.run(fields, place.branch())
                with self.code.block("else"):
                    self.conditional(fields, place.branch())
            else:
                self.conditional(fields, place)

    def conditional(self, seq: list[Field], place: _Place) -> None:
        for mask, masked in runs.by_mask(seq):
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
        """Reads numbers into their targets. A leading string slot is read with them, in the hope that it is short."""
        code, (_, first, slot_target) = self.code, entries[0]
        numbers = [(field, kind, target) for field, kind, target in entries if isinstance(kind, Number)]
        layout = "".join(kind.code for _, kind, _ in numbers)
        order, size = numbers[0][1].order, sum(kind.size for _, kind, _ in numbers)
        targets = ", ".join(target for *_, target in numbers)
        read = (
            f"{targets} = data[pos]"
            if layout == "B"
            else f"{targets}, = {self.unpacker(order + layout)}(data, pos)"
        )
        if isinstance(first, Use):
            code.add(f"word, {targets} = {self.unpacker(f'<I{layout}')}(data, pos)")
            self.slot(first.type, slot_target, place, 4 + size, [read, f"pos += {size}"])
        else:
            code.add(read, f"pos += {size}")
        floats = []
        for _, kind, target in numbers:
            if kind.name == "f4":
                floats.append((target, size))
            size -= kind.size
        if floats:  # struct does not keep every NaN's bits.
            with code.block(f"if (total := {' + '.join(target for target, _ in floats)}) != total"):
                code.add(*(f"{target} = unpack_f4({order!r}, data, pos - {back})" for target, back in floats))
        for field, _, target in numbers:
            if enum := field.keys.get("enum"):
                scope, name = place.type.find_enum(enum)
                members = f"{{int(one): one for one in {code.parser_class(scope)}.{camel(name)}}}.get"
                plain = place.variable(f"n_{field.name}")  # A plain number compares faster than a member.
                code.add(f"{target} = {code.constant('MEMBER', members)}({plain} := {target}, {plain})")
                if "repeat" not in field.keys:
                    place.bound[field.name] = plain
                target = plain
            self.validate(field, target, place)

    def slot(self, type_: Type, target: str, place: _Place, short: int, after_long: list[str]) -> None:
        """Reads the string slot whose first word is in `word`."""
        shared = f"{place.links}_{type_.symbol}"
        with self.code.block(f"if word in {shared}"):
            self.code.add(f"{target} = {shared}[word]", f"pos += {short}")
        with self.code.block("else"):
            call = f"slot_{type_.symbol}(data, pos, {place.end}, {place.links}, {shared}, word)"
            self.code.add(f"{target}, pos = {call}", *after_long)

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
            code.add(f"times = {self.python(times, place)}", "budget -= times")
            code.add(f"if budget < 0 or not 0 <= times <= {place.end} - pos: raise Irregular")
            head = "for _ in range(times)"
            is_plain = not (field.switch_on or field.is_sized or field.checks or "enum" in field.keys)
            if isinstance(kind, Number) and kind.name != "f4" and is_plain:
                code.add(f"{target} = list(unpack_from(f'{kind.order}{{times}}{kind.code}', data, pos))")
                code.add(f"pos += times * {kind.size}")
                return
        items, item = place.variable("items"), place.variable("item")
        code.add(f"{items} = {target} = []")
        inner = place.branch(_index=f"len({items})")
        with code.block(head):
            self.element(field, item, inner)
            code.add(f"{items}.append({item})")
            if not times:
                code.add("if (budget := budget - 1) < 0: raise Irregular")
            if until:
                code.add(f"if {self.python(until, inner, item)}: break")

    def element(self, field: Field, target: str, place: _Place) -> None:
        code, end = self.code, None
        if field.is_sized or field.contents:
            size = str(len(field.contents)) if field.contents else field.expression("size")
            end = place.variable("end")
            code.add(f"{end} = pos + {self.python(size, place)}" if size else f"{end} = {place.end}")
            code.add(f"if not pos <= {end} <= {place.end}: raise Irregular")
        for key in self.cases(field, place):
            self.value(field, field.cases[key], target, place.branch() if field.switch_on else place, end)

    def value(self, field: Field, kind: Kind, target: str, place: _Place, end: str | None) -> None:
        code = self.code
        if isinstance(kind, Number) and end is None:
            self.numbers_at_once([(field, kind, target)], place)
            return
        if isinstance(kind, Use) and kind.type.role == "string-ref" and end is None:
            code.add(f"word, = {self.unpacker('<I')}(data, pos)")
            self.slot(kind.type, target, place, 4, [])
        elif isinstance(kind, Use):
            self.node(kind, target, place, end)
        elif kind in ("bytes", "str") and end:
            decode = f".decode({field.encoding!r})" if kind == "str" else ""
            code.add(f"{target} = data[pos:{end}]{decode}", f"pos = {end}")
            if field.contents:
                code.add(f"if {target} != {field.contents!r}: raise Irregular")
        else:
            raise SpecError(f"{field}: {kind} is not handled in a specialised reader")
        self.validate(field, target, place)

    def node(self, use: Use, target: str, place: _Place, end: str | None) -> None:
        code, type_ = self.code, use.type
        node, args = place.variable("node"), [self.python(arg, place) for arg in use.args]
        origin = place.variable("origin") if end else place.origin
        inner = _Place(type_, node, end or place.end, origin, place.links, place.depth + 1)
        if end:
            code.add(f"{inner.origin} = pos")
        if type_.keys.get("-fast") is False or type_ in type_.reachable():
            stream = "io" if inner.end == "end" else f"io.part({inner.origin}, {inner.end})"
            code.add(f"stream = {stream}", f"stream.seek(pos - {inner.origin})")
            code.add(f"{node} = {code.parser_class(type_)}({', '.join([*args, 'stream'])})")
            code.add(f"pos = {inner.origin} + stream.pos()")
            if is_linked(type_):
                code.add(f"{place.links}.append({node})")
        elif "-string-table" in type_.keys:
            inner = replace(inner, links=place.variable("links"))
            self.open_table(inner)
            self.new(inner, args)
            code.add(f"{node}._links = {inner.links}", f"if {inner.links}: {place.links}.append({node})")
        elif type_.role == "node-ref":
            code.add(f"{node}_at = len({place.links})")
            self.new(inner, args)
            with code.block(f"if getattr({node}, 'index', -1) != -1"):
                code.add(f"{place.links}.insert({node}_at, {node})")
        else:
            self.new(inner, args)
        if end:
            code.add(f"if pos != {end}: raise Irregular")
        code.add(f"{target} = {node}")

    def new(self, place: _Place, args: list[str]) -> None:
        self.code.add(f"{place.node} = new({self.code.parser_class(place.type)})")
        for name, arg in zip(place.type.params, args, strict=True):
            self.code.add(f"{place.node}.{name} = {arg}")
        self.fields(place)
