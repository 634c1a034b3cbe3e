"""Generates a specialised reader for each type marked `-fast: true`.

It is one function, with the types inside written out in place and neighbouring numbers read at once. It builds
the stock parser's classes, without their streams and parents. It reads regular input only: at anything else it
raises, and the stock parser reads the type instead and gives the verdict.
"""

from __future__ import annotations

from contextlib import nullcontext
from dataclasses import dataclass, replace
from dataclasses import field as dataclass_field
from itertools import count, groupby

from tools import expressions
from tools.code import Code
from tools.ksy import Field, Kind, Number, Spec, SpecError, Type, Use, camel
from tools.parsers import is_linked


def generate(spec: Spec) -> str | None:
    hot = [type_ for type_ in spec.root.walk() if type_.keys.get("-fast")]
    if not hot:
        return None
    code = Code(spec)
    code.imports.add("from mapksy._core.packing import *")
    for type_ in hot:
        with code.block(f"def read_{type_.symbol}(o, io)"):
            code.add("data = io.data", "pos = io.pos()", "end = len(data)", "links = []")
            slots = {one.symbol for one in type_.reachable() if one.role == "string-ref"}
            code.add(*(f"shared_{symbol} = {{}}" for symbol in sorted(slots)))
            code.add("new = object.__new__", "spend = io.context.spend")
            _Reader(code).fields(_Place(type_, "o"))
            code.add("if pos > end: raise Irregular", "io.seek(pos)")
            if is_linked(type_):
                code.add("o._links = links")
        code.add("", "")
    return code.render()


@dataclass(frozen=True)
class _Place:
    """A node being read."""

    type: Type
    node: str
    end: str = "end"
    """Where its stream ends. Reading past that is noticed when the stream is left."""
    origin: str = "0"
    lists_links: bool = True
    """Whether strings and nodes go into `links`, which spares the traversal from looking for them."""
    bound: dict[str, str] = dataclass_field(default_factory=dict)


class _Reader:
    def __init__(self, code: Code) -> None:
        self.code = code
        self.numbers = count()

    def variable(self, name: str) -> str:
        return f"{name}_{next(self.numbers)}"

    def python(self, text: str, place: _Place, value: str = "None") -> str:
        stream = {"_io.pos": f"(pos - {place.origin})", "_io.size": f"({place.end} - {place.origin})"}
        stream |= {"_io.eof": f"(pos >= {place.end})", "_": value}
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
        place.bound[instance.name] = self.variable(instance.name)
        self.code.add(f"{place.bound[instance.name]} = {python}")

    def unpacker(self, layout: str) -> str:
        return self.code.constant("UNPACK", f"Struct({layout!r}).unpack_from")

    def fields(self, place: _Place) -> None:
        for (order, condition), run in groupby(place.type.seq, _run_key):
            fields = list(run)
            if not order or (condition and expressions.uses_stream(condition, place.type)):
                for field in fields:
                    self.field(field, place)
                continue
            with self.code.block(f"if {self.python(condition, place)}") if condition else nullcontext():
                self.run([(one, one.cases["_"], f"{place.node}.{one.name}") for one in fields], place)

    def run(self, entries: list[tuple[Field, Kind, str]], place: _Place) -> None:
        """Reads numbers of one byte order into their targets."""
        code, layout, offset = self.code, "", 0
        floats: list[tuple[str, int]] = []
        for field, kind, target in entries:
            field.refuse_unhandled()
            assert isinstance(kind, Number)
            layout = (layout or kind.order) + kind.code
            if kind.name == "f4":
                floats.append((target, offset))
            offset += kind.size
        code.add(f"{', '.join(target for *_, target in entries)}, = {self.unpacker(layout)}(data, pos)")
        if floats:  # struct does not keep every NaN's bits.
            with code.block(f"if (total := {' + '.join(target for target, _ in floats)}) != total"):
                code.add(*(f"{to} = unpack_f4({layout[0]!r}, data, pos + {at})" for to, at in floats))
        code.add(f"pos += {offset}")
        for field, _, target in entries:
            if enum := field.keys.get("enum"):
                scope, name = place.type.find_enum(enum)
                members = f"{{int(one): one for one in {code.parser_class(scope)}.{camel(name)}}}.get"
                code.add(f"value = {target}", f"{target} = {code.constant('MEMBER', members)}(value, value)")
            self.validate(field, target, place)

    def validate(self, field: Field, target: str, place: _Place) -> None:
        for check in field.checks:
            self.code.add(f"if not {self.python(check, place, target)}: raise Irregular")
        if "-newest" in field.keys:
            self.code.add(f"if {target} > {field.keys['-newest']}: raise Irregular")

    def field(self, field: Field, place: _Place) -> None:
        field.refuse_unhandled()
        if condition := field.expression("if"):
            with self.code.block(f"if {self.python(condition, place)}"):
                self.repeat(field, replace(place, bound=dict(place.bound)))
        else:
            self.repeat(field, place)

    def repeat(self, field: Field, place: _Place) -> None:
        code, target = self.code, f"{place.node}.{field.name}"
        if "repeat" not in field.keys:
            self.element(field, target, place)
            return
        if "_" not in field.cases:
            raise SpecError(f"{field}: a repeated switch needs a default in a specialised reader")
        items, item = self.variable(field.name), self.variable("item")
        code.add(f"{items} = {target} = []")
        if times := field.expression("repeat-expr"):
            code.add(f"times = {self.python(times, place)}")
            code.add(f"if not 0 <= times <= {place.end} - pos: raise Irregular", "spend(times)")
            head = "for _ in range(times)"
        else:
            head = f"while pos < {place.end}" if field.keys["repeat"] == "eos" else "while True"
        inner = replace(place, bound=place.bound | {"_index": f"len({items})"})
        with code.block(head):
            self.element(field, item, inner)
            until = field.expression("repeat-until")
            is_last = self.python(until, inner, item) if until else None
            if until and "_index" in until:
                raise SpecError(f"{field}: _index in repeat-until is not handled in a specialised reader")
            code.add(f"{items}.append({item})")
            if is_last:
                code.add(f"if {is_last}: break")
            if not times:
                code.add("spend(1)")

    def element(self, field: Field, target: str, place: _Place) -> None:
        code, end = self.code, None
        if field.is_sized or field.contents:
            size = str(len(field.contents)) if field.contents else field.expression("size")
            end = self.variable("end")
            code.add(f"{end} = pos + {self.python(size, place)}" if size else f"{end} = {place.end}")
            code.add(f"if not pos <= {end} <= {place.end}: raise Irregular")
        if on := field.switch_on:
            code.add(f"on = {self.python(on, place)}")
            for number, (key, kind) in enumerate(field.cases.items()):
                test = "" if key == "_" else f"on == {self.python(key, place)}"
                with code.block(f"{'elif' if number else 'if'} {test or 'True'}"):
                    self.value(field, kind, target, replace(place, bound=dict(place.bound)), end)
        else:
            self.value(field, field.cases["_"], target, place, end)

    def value(self, field: Field, kind: Kind, target: str, place: _Place, end: str | None) -> None:
        code = self.code
        if isinstance(kind, Number) and end is None:
            self.run([(field, kind, target)], place)
            return
        if isinstance(kind, Use):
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
        node, args = self.variable(type_.name), [self.python(arg, place) for arg in use.args]
        inner = _Place(type_, node, end or place.end, place.origin, place.lists_links)
        if end:
            inner = replace(inner, origin=self.variable("origin"))
            code.add(f"{inner.origin} = pos")
        if type_.keys.get("-fast") is False or "-string-table" in type_.keys or type_ in type_.reachable():
            stream = "io" if inner.end == "end" else f"io.part({inner.origin}, {inner.end})"
            code.add(f"stream = {stream}", f"stream.seek(pos - {inner.origin})")
            code.add(f"{node} = {code.parser_class(type_)}({', '.join([*args, 'stream'])})")
            code.add(f"pos = {inner.origin} + stream.pos()")
            self.link(node, place, is_linked(type_))
        elif type_.role == "string-ref":
            self.string_ref(inner)
        else:
            self.inline(inner, args, place)
        if end:
            code.add(f"if pos != {end}: raise Irregular")
        code.add(f"{target} = {node}")

    def inline(self, inner: _Place, args: list[str], place: _Place) -> None:
        is_ref = inner.type.role == "node-ref"
        index = next((one for one in inner.type.seq if is_ref and one.name == "index"), None)
        if index and "if" not in index.keys:  # The traversal goes into such a reference by itself.
            self.new(replace(inner, lists_links=False), args)
            with self.code.block(f"if {inner.node}.index != -1"):
                self.link(inner.node, place, True)
            return
        self.new(inner, args)
        if index:  # It has an index only to say that it is empty.
            self.code.add(f"if getattr({inner.node}, 'index', -1) != -1: raise Irregular")

    def new(self, place: _Place, args: list[str]) -> None:
        self.code.add(f"{place.node} = new({self.code.parser_class(place.type)})")
        self.code.add(
            *(f"{place.node}.{name} = {arg}" for name, arg in zip(place.type.params, args, strict=True))
        )
        self.fields(place)

    def string_ref(self, place: _Place) -> None:
        """A slot that is one word long is never changed in place, so all equal ones can be one node."""
        code, node = self.code, place.node
        shared = f"shared_{place.type.symbol}"
        code.add(f"word, = {self.unpacker('<I')}(data, pos)")
        with code.block(f"if ({node} := {shared}.get(word)) is not None"):
            code.add("pos += 4")
        with code.block("else"):
            code.add("before = pos")
            self.new(place, [])
            code.add(f"if pos - before == 4: {shared}[word] = {node}")
            self.link(node, place, True)

    def link(self, node: str, place: _Place, is_needed: bool) -> None:
        if is_needed and place.lists_links:
            self.code.add(f"links.append({node})")


def _run_key(field: Field) -> tuple[str, str | None]:
    """Neighbours with the same key are read at once. The byte order is empty for what is not a plain number."""
    kind = field.cases.get("_")
    is_plain = not (field.switch_on or field.is_sized or "repeat" in field.keys)
    stream_checks = any(expressions.uses_stream(check, field.owner) for check in field.checks)
    order = kind.order if isinstance(kind, Number) and is_plain and not stream_checks else ""
    return order, field.expression("if")
