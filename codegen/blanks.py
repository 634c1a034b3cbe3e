"""Generates the rules that `mapksy._kaitai.blanks` uses to create a node: each field's condition and default."""

from __future__ import annotations

import ast
from typing import Any

from codegen import expressions, facts
from codegen.code import Code
from codegen.ksy import Field, Kind, Number, Spec, SpecError, Type, Use, camel, source

_EMPTY = {"bool": "False", "str": "''", "bytes": "b''", "any": "None", "io": "None", "struct": "None"}


def generate(spec: Spec) -> str:
    code = Code(spec)
    code.imports.add("from mapksy._kaitai.blanks import Rule, blank")
    code.imports.add("from mapksy._kaitai.packing import Lazy, member")
    for type_ in (one for one in spec.root.walk() if one.is_written):
        code.add(f"rules_{type_.symbol} = {{", *(f"    {line}," for line in _Rules(code, type_).all()), "}")
    return code.render()


class _Rules:
    def __init__(self, code: Code, type_: Type) -> None:
        self.code, self.type = code, type_
        self.derived = type_.derived("num_", "repeat-expr") | type_.derived("len_", "size")

    def python(self, text: str) -> str:
        return expressions.translate(text, self.type, "o", {"_index": "i"})

    def needs_file(self, text: str) -> bool:
        """Whether an expression cannot be evaluated for a new node, because it needs the stream, the root or a size."""
        used = expressions.names(text, self.type)
        sizes = [name for name, field in self.derived.items() if name.startswith("len_") and field.types]
        return expressions.uses_stream(text, self.type) or bool({"_root", *sizes} & set(used))

    def all(self) -> list[str]:
        lines = []
        for param in self.type.keys.get("params", []):
            lines.append(f"{param['id']!r}: Rule(lambda o: {self.param(param)})")
        for field in self.type.seq:
            tests = "".join(f", {name}=lambda o: {test}" for name, test in self.tests(field).items() if test)
            lines.append(f"{field.name!r}: Rule(lambda o: {self.default(field)}{tests})")
        return lines

    def param(self, keys: dict[str, Any]) -> str:
        name, value = keys.get("type", "any"), keys.get("-default")
        if name.endswith("[]"):
            return "[]"
        if name in _EMPTY:
            return _EMPTY[name] if value is None else repr(value)
        field = Field(self.type, keys["id"], keys)
        return self.element(field, value)

    def tests(self, field: Field) -> dict[str, str]:
        parts = (
            expressions.conjuncts(field.expression("if") or "true", self.type) if "if" in field.keys else []
        )
        decided = [self.python(part) for part in parts if not self.needs_file(part)]
        if (on := field.switch_on) and "_" not in field.cases and not self.needs_file(on):
            decided.append(f"{self.python(on)} in ({', '.join(map(self.python, field.cases))},)")
        is_wanted = ""
        if len(decided) < len(parts) and "-default" not in field.keys:
            is_wanted = "False"
            if self.type.role == "node-ref" and field.name == "index":
                is_wanted = "not hasattr(o, 'node')"
        return {"is_stored": " and ".join(decided), "is_wanted": is_wanted}

    def default(self, field: Field) -> str:
        if measured := self.derived.get(field.name):
            is_known = field.name.startswith("num_") or not measured.types
            given = f"len(getattr(o, {measured.name!r}, {self.given(measured) or '()'}))"
            return given if is_known else "0"
        if self.type.role == "node-ref" and field.name == "index":
            return "0 if hasattr(o, 'node') else -1"
        if "repeat" not in field.keys:
            return self.element(field, field.keys.get("-default"))
        if entries := self.given(field):
            return entries
        if count := field.expression("repeat-expr"):
            times = "0" if self.needs_file(count) else self.python(count)
            return f"[{self.element(field, field.keys.get('-default'))} for i in range({times})]"
        match expressions.parse(field.expression("repeat-until") or "0", self.type):
            case ast.Compare(ast.Attribute(ast.Name("_"), name), [ast.Eq()], [last]):
                return f"[{self.element(field, {name: ast.unparse(last)})} for i in range(1)]"
        return f"[{self.element(field, None)} for i in range(1)]" if "repeat-until" in field.keys else "[]"

    def given(self, field: Field) -> str | None:
        """Python for a field's `-default` if that determines the field's length, or else None."""
        value = field.keys.get("-default")
        if "repeat" in field.keys:
            entries = (
                [f"*({self.element(field, one)} for i in [{at}])" for at, one in enumerate(value)]
                if isinstance(value, list)
                else None
            )
            return None if entries is None else f"[{', '.join(entries)}]"
        return None if value is None or field.types else self.element(field, value)

    def element(self, field: Field, value: Any) -> str:
        on, choice = field.switch_on, "None"
        for key, kind in reversed(field.cases.items()):
            made = self.value(field, kind, value)
            is_default = key == "_" or on is None or self.needs_file(on)
            choice = (
                made
                if is_default
                else f"{made} if {self.python(on or '')} == {self.python(key)} else {choice}"
            )
        return f"({choice})" if on else choice

    def value(self, field: Field, kind: Kind, value: Any) -> str:
        if isinstance(kind, Use):
            return self.node(field, kind, value)
        if isinstance(kind, Number):
            return self.number(field, kind, value)
        if kind != "bytes":
            return repr(value or "")
        if field.contents or value is not None:
            return repr(field.contents or (value.encode() if isinstance(value, str) else bytes(value)))
        size = field.expression("size") or "0"
        return "b''" if size == "0" or self.needs_file(size) else f"bytes({self.python(size)})"

    def number(self, field: Field, kind: Number, value: Any) -> str:
        valid = field.keys.get("valid")
        least = valid.get("min") if isinstance(valid, dict) else None
        choices = (value, field.keys.get("-newest"), *facts.allowed_in(field), least, 0)
        text = source(next(one for one in choices if one is not None))
        python = expressions.translate(text, field.owner, "o", {"_index": "i"})
        if enum := field.keys.get("enum"):
            scope, name = field.owner.find_enum(enum)
            members = f"{{int(one): one for one in {self.code.parser_class(scope)}.{camel(name)}}}"
            return f"{self.code.constant('MEMBER', members)}.get({python}, {python})"
        return f"float{python}" if kind.name[0] == "f" else python

    def node(self, field: Field, use: Use, value: Any) -> str:
        pairs = zip(use.type.params, use.args, strict=False) if field.owner is self.type else ()
        given = {name: self.python(arg) for name, arg in pairs if not self.needs_file(arg)}
        if not isinstance(value, dict | None):
            raise SpecError(f"{field}: the -default of a user type gives its fields by name")
        for name, one in (value or {}).items():
            if (inner := use.type.find(name)) is None:
                raise SpecError(f"{field}: {use.type} has no field {name} for -default")
            given[name] = self.element(inner, one)
        cls = self.code.lazy_class(use.type)
        return f"blank({', '.join([cls, *(f'{name}={one}' for name, one in given.items())])})"
