"""Generates a writer for each type of a spec.

A writer computes `len_x` and `num_xs`. It evaluates every other size, count, condition, switch and `valid` rule on
the tree's current values, and raises if the tree contradicts one, so that its output can always be parsed again.
"""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby

from codegen import expressions, runs
from codegen.code import Code
from codegen.expressions import peeks, uses_stream
from codegen.ksy import Field, Kind, Number, Spec, SpecError, Type, Use

_BOUND = {"_": "v", "_index": "i", "_root": "o._root"}


def generate(spec: Spec) -> str:
    code = Code(spec)
    code.imports.add("from mapksy._kaitai.packing import *")
    for type_ in spec.root.walk():
        if type_.is_written:
            _Writer(code, type_).emit()
    return code.render()


class _Writer:
    """Emits `write_<type>(o, out, *params)`. Its locals `f` and `i` hold the field and index for errors."""

    def __init__(self, code: Code, type_: Type) -> None:
        self.code, self.type = code, type_
        self.counts = type_.derived("num_", "repeat-expr")
        self.sizes = type_.derived("len_", "size")
        uses = [field for one in type_.spec.root.walk() for field in one.seq if type_ in field.types]
        self.owns_stream = bool(uses) and all(field.is_sized for field in uses)
        self.late: list[Field] = []

    def python(self, text: str, more: Mapping[str, str] | None = None) -> str:
        return expressions.translate(text, self.type, "o", {**_BOUND, **(more or {})})

    def require(self, condition: str, message: str) -> None:
        self.code.add(f"if not {condition}: raise Mismatch({message!r})")

    def emit(self) -> None:
        code, type_ = self.code, self.type
        params = "".join(f", p_{name}" for name in type_.params)
        with code.block(f"def write_{type_.symbol}(o, out{params})"):
            cls = code.parser_class(type_)
            code.add(f"if o.__class__ is not {cls}: raise wrong_type(o, {str(type_)!r})")
            code.add(*(f"o.{name} = p_{name}" for name in type_.params))
            if type_.parent is None and type_.needs_root:
                code.add("lend(o, o)")
            for name, instance in type_.instances.items():
                value = instance.expression("value")
                if value and not instance.is_arithmetic and not _may_read(value, type_):
                    code.add(f"if hasattr(o, '_m_{name}'): del o._m_{name}")
            if self.owns_stream:
                code.add("origin = len(out)")
            with code.block("try"):
                self.fields()
                for field in self.late:
                    self.check_late(field)
            with code.block("except FAULTS as error"):
                code.add("raise within(error, f, i) from None" if type_.seq else "raise")
            if type_.parent is None and type_.needs_root:
                code.add("finally: take_back(o)")
        code.add("", "")

    def fields(self) -> None:
        """Fields that depend on bits of one number are skipped together, if no bit and no field is set."""
        for field in self.type.seq:
            field.refuse_unhandled()
        for mask, masked in runs.by_mask(self.type.seq):
            if mask is None:
                self.in_runs(masked)
                continue
            tests = dict.fromkeys([self.python(mask), *map(self.is_set, masked)])
            self.code.add(f"f = {masked[0].name!r}; i = None")
            with self.code.block(f"if {' or '.join(tests)}"):
                self.in_runs(masked)

    def in_runs(self, fields: list[Field]) -> None:
        for is_plain, group in groupby(fields, self.is_plain_number):
            if is_plain:
                self.numbers(list(group))
            else:
                for field in group:
                    self.field(field)

    def is_plain_number(self, field: Field) -> bool:
        has_rule = (
            field.switch_on or field.checks or "if" in field.keys or field.name in self.counts | self.sizes
        )
        return runs.is_number(field) and not has_rule

    def numbers(self, run: list[Field]) -> None:
        """Packs adjacent numbers in one call. `pack_fields` does it again if one is a NaN or does not fit."""
        code = self.code
        kinds = [kind for field in run for kind in field.cases.values() if isinstance(kind, Number)]
        layout = self.type.order + "".join(kind.code for kind in kinds)
        floats = " + ".join(
            f"o.{field.name}" for field, kind in zip(run, kinds, strict=True) if kind.name == "f4"
        )
        with code.block("try"):
            if floats:
                code.add(f"if (total := {floats}) != total: raise ValueError")
            pack = code.constant("PACK", f"Struct({layout!r}).pack")
            code.add(f"out += {pack}({', '.join(f'o.{field.name}' for field in run)})")
        with code.block("except FAULTS"):
            code.add(
                "f = ''; i = None", f"out += pack_fields(o, {layout!r}, {[field.name for field in run]!r})"
            )

    def field(self, field: Field) -> None:
        code, name = self.code, field.name
        code.add(f"f = {name!r}; i = None")
        condition = field.expression("if")
        if condition is None:
            self.present(field)
        elif self.tree_decides(condition):
            if self.owns_stream and uses_stream(condition, self.type) and not peeks(condition, self.type):
                code.add(f"at_{name} = len(out) - origin")
                self.late.append(field)
            with code.block(f"if {self.is_set(field)}"):
                for part in expressions.conjuncts(condition, self.type):
                    if not self.tree_decides(part):
                        self.require(self.python(part), f"is set, but is stored only if {part}")
                self.present(field)
        else:
            with code.block(f"if {self.python(condition)}"):
                self.present(field)
            if field.contents is None and name not in self.counts | self.sizes:
                with code.block(f"elif {self.is_set(field)}"):
                    code.add(f"raise Mismatch({f'is set, but is stored only if {condition}'!r})")

    def is_set(self, field: Field) -> str:
        measured = (self.counts | self.sizes).get(field.name, field)
        return f"getattr(o, {measured.name!r}, None) is not None"

    def tree_decides(self, text: str) -> bool:
        """Whether an expression needs the stream, or a size that is known only after its field is written."""
        used = expressions.names(text, self.type)
        return uses_stream(text, self.type) or any(
            name in used and not _is_bytes(field) for name, field in self.sizes.items()
        )

    def check_late(self, field: Field) -> None:
        """Emits a check that a condition on the stream's size is true of the size that was written."""
        at, size = f"at_{field.name}", "(len(out) - origin)"
        stream = {"_io.pos": at, "_io.size": size, "_io.eof": f"({at} >= {size})"}
        condition = self.python(field.keys["if"], stream)
        self.code.add(f"f = {field.name!r}; i = None")
        message = f"must be set if, and only if, {field.keys['if']}"
        self.require(f"bool{condition} == ({self.is_set(field)})", message)

    def present(self, field: Field) -> None:
        code, name = self.code, field.name
        if field.contents is not None and "repeat" not in field.keys:
            code.add(f"o.{name} = {field.contents!r}", f"out += o.{name}")
            return
        if measured := (self.counts | self.sizes).get(name):
            if name in self.counts or _is_bytes(measured):
                code.add(f"f = {measured.name!r}")  # Report an overflowing count at its list.
                with code.block(f"if {self.is_set(field)}"):
                    code.add(f"o.{name} = len(o.{measured.name})")
            else:
                code.add(f"at_{name} = len(out)", f"o.{name} = getattr(o, {name!r}, 0)")
        if "repeat" not in field.keys:
            has_no_default = "_" not in field.cases
            code.add(f"v = getattr(o, {name!r}, None)" if has_no_default else f"v = o.{name}")
            self.element(field)
            return
        count, until = field.expression("repeat-expr"), field.expression("repeat-until")
        if count and not self.tree_decides(count):
            with code.block(f"if len(o.{name}) != max(0, {self.python(count)})"):
                code.add(f"raise wrong_amount(len(o.{name}), {self.python(count)}, 'entries', {count!r})")
        if until:
            self.require(f"o.{name}", f"must end with an entry where {until}")
        if "-columns" in self.type.keys:
            code.add(f"if type(o.{name}) is not list: return out.extend(o.{name}.data)")
        kind = field.cases.get("_")
        is_plain = not (field.switch_on or field.checks or until or field.is_sized)
        if is_plain and isinstance(kind, Number) and kind.name[0] != "f":
            code.add(f"packed = pack_all({kind.order + kind.code!r}, o.{name})", "out += packed or b''")
            entries = f"o.{name} if packed is None else ()"
        else:
            entries = f"o.{name}"
        with code.block(f"for i, v in enumerate({entries})"):
            self.element(field)
            if until and not self.tree_decides(until):
                is_last = f"(bool{self.python(until)} == (i == len(o.{name}) - 1))"
                self.require(is_last, f"only the last entry may, and must, have {until}")

    def element(self, field: Field) -> None:
        """Emits code that writes the value in the local variable `v`."""
        code, size = self.code, field.expression("size")
        if size:
            code.add("start = len(out)")
        if self.type.role == "skippable" and field.is_sized and field.types:
            code.add("if isinstance(v, bytes): out += v")
            with code.block("else"):
                self.switch(field)
        else:
            self.switch(field)
        if size and self.sizes.get(size) is field:
            if not _is_bytes(field):
                counter = next(one for one in self.type.seq if one.name == size)
                code.add(
                    f"o.{size} = len(out) - start", f"packed = {self.packer(counter.cases['_'])}(o.{size})"
                )
                code.add(f"out[at_{size}:at_{size} + len(packed)] = packed")
        elif size and not self.tree_decides(size):
            with code.block(f"if len(out) - start != {self.python(size)}"):
                code.add(f"raise wrong_amount(len(out) - start, {self.python(size)}, 'bytes', {size!r})")
        for check in field.checks:
            if not self.tree_decides(check) and not (
                field.name in self.sizes and self.tree_decides(field.name)
            ):
                code.add(f"if not {self.python(check)}: raise invalid(v, {check!r})")

    def switch(self, field: Field) -> None:
        code, on = self.code, field.switch_on
        if on is None:
            self.value(field, field.cases["_"])
            return
        by_class = self.tree_decides(on)
        if not by_class:
            code.add(f"on = {self.python(on)}")
        code.add("if False: pass")
        for key, kind in field.cases.items():
            if key == "_":
                head = "else"
            elif not by_class:
                head = f"elif on == {self.python(key)}"
            elif isinstance(kind, Use):
                head = f"elif v.__class__ is {code.parser_class(kind.type)}"
            else:
                raise SpecError(f"{field}: a switch on the stream needs user types")
            with code.block(head):
                self.value(field, kind)
        if "_" not in field.cases:
            with code.block("elif v is not None"):
                code.add(f"raise Mismatch({f'is set, but no layout is known for this {on}'!r})")

    def value(self, field: Field, kind: Kind) -> None:
        if isinstance(kind, Use):
            name = self.code.function("write", kind.type)
            if kind.type.spec is not self.type.spec:
                if kind.type.parent and kind.type.needs_root:
                    raise SpecError(f"{field}: {kind.type} uses _root, which it has only in its own spec")
            elif kind.type.needs_root:
                self.code.add(f"if v.__class__ is {self.code.parser_class(kind.type)}: lend(o._root, v)")
            args = [
                f"v.{param}" if uses_stream(arg, self.type) else self.python(arg)
                for param, arg in zip(kind.type.params, kind.args, strict=True)
            ]
            self.code.add(f"{name}({', '.join(['v', 'out', *args])})")
        elif isinstance(kind, Number) and kind.name[0] != "f":
            # `struct` is called directly, which is twice as fast. The slower packer only words the error.
            direct = self.code.constant("PACK", f"Struct({kind.order + kind.code!r}).pack")
            self.code.add(f"try: out += {direct}(v)", f"except FAULTS: out += {self.packer(kind)}(v)")
        elif isinstance(kind, Number):
            self.code.add(f"out += {self.packer(kind)}(v)")
        elif kind == "bytes":
            self.code.add("out += v")
        else:
            self.code.add(f"out += pack_{kind}(v, {field.encoding!r})")

    def packer(self, kind: Kind) -> str:
        assert isinstance(kind, Number)
        return self.code.constant(kind.name.upper(), f"packer({kind.order + kind.code!r})")


def _is_bytes(field: Field) -> bool:
    return field.cases == {"_": "bytes"}


def _may_read(value: str, type_: Type) -> bool:
    """Whether a value instance needs the stream. Such an instance keeps the value from when it was parsed."""
    try:
        return uses_stream(value, type_)
    except SpecError:  # Either seq does not use the instance, or that use raises later.
        return False
