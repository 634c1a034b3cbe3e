"""Translates Kaitai expressions to Python."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping

from codegen.ksy import SpecError, Type

_TOKEN = re.compile(r"""\.\s*as\s*<[^>]*>|\d+\.\d+|\w+(?:::\w+)+|"[^"]*"|'[^']*'|\w+|[<>=!]=|<<|>>|\S""")
_METHODS = {"size", "length", "first", "last", "min", "max"}
_PLAIN = (ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, ast.Subscript)
_PLAIN_PARTS = (ast.boolop, ast.operator, ast.unaryop, ast.cmpop, ast.expr_context)


def parse(text: str, owner: Type, typed: bool = False) -> ast.expr:
    """Parses a Kaitai expression into a Python syntax tree. The two languages have the same precedence rules.

    With `typed`, a cast is kept as `._as("type")`, and an enum member becomes `_enum("name")`.
    """
    tokens = _TOKEN.findall(text)
    python, _ = _group(iter([_typed(one) for one in tokens] if typed else tokens), owner)
    try:
        return ast.parse(python.strip(), mode="eval").body
    except SyntaxError as error:
        raise SpecError(f"{owner}: cannot translate {text!r}") from error


def _typed(token: str) -> str:
    if cast := re.fullmatch(r"\.\s*as\s*<(.*)>", token):
        return f" ._as({cast[1].strip()!r})"
    return f"_enum({token.rpartition('::')[0]!r})" if "::" in token and token[0].isalpha() else token


def _group(tokens: Iterator[str], owner: Type) -> tuple[str, str]:
    """Translates tokens up to a closing bracket or colon, and returns the text and that last token."""
    out = ""
    for token in tokens:
        if token in (")", "]", ":"):
            return out, token
        if token == "?":
            yes, _ = _group(tokens, owner)
            no, end = _group(tokens, owner)
            return f"({yes}) if ({out}) else ({no})", end
        if token in ("(", "["):
            out += token + "".join(_group(tokens, owner))
        elif "::" in token and token[0].isalpha():
            out += f" {owner.enum_value(token)}"
        elif token == "." or not token.startswith("."):  # Skips casts.
            out += " " + {"true": "True", "false": "False", "/": "//"}.get(token, token)
    return out, ""


def names(text: str, owner: Type) -> list[str]:
    """The names that an expression uses, directly or through instances, in dependency order."""
    found: list[str] = []
    for node in ast.walk(parse(text, owner)):
        if isinstance(node, ast.Name):
            if instance := owner.instances.get(node.id):
                for key in ("if", "value", "pos"):
                    found += names(instance.expression(key) or "0", owner)
            found.append(node.id)
    return list(dict.fromkeys(found))


def peeks(text: str, owner: Type) -> bool:
    """Whether the expression reads bytes through an instance."""
    return any(
        "value" not in owner.instances[one].keys for one in names(text, owner) if one in owner.instances
    )


def uses_stream(text: str, owner: Type) -> bool:
    return "_io" in names(text, owner) or peeks(text, owner)


def conjuncts(text: str, owner: Type) -> list[str]:
    """The parts of a condition that are joined by `and`, or the whole of it."""
    parts, depth = [""], 0
    for token in _TOKEN.findall(text):
        depth += (token in ("(", "[")) - (token in (")", "]"))
        if not depth and token in ("or", "?"):
            return [text]
        if not depth and token == "and":
            parts.append("")
        else:
            parts[-1] += f" {token}"
    return [part.strip() for part in parts]


def translate(text: str, owner: Type, node: str, bound: Mapping[str, str]) -> str:
    """Python for an expression of `owner`, whose tree node is in the variable `node`.

    `bound` maps `_`, `_index`, `_io.pos` and already computed instances to Python. Other value instances are
    inlined, so that the result never uses a stale cached value.
    """
    return f"({ast.unparse(_Translator(owner, node, bound).visit(parse(text, owner)))})"


class _Translator(ast.NodeTransformer):
    def __init__(self, owner: Type, node: str, bound: Mapping[str, str]) -> None:
        self.owner, self.node, self.bound = owner, node, bound

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in self.bound:
            return ast.Name(self.bound[node.id])
        instance = self.owner.instances.get(node.id)
        if instance and (value := instance.expression("value")):
            inline: ast.AST = self.visit(parse(value, self.owner))
            return inline
        if node.id in self.owner.params or any(field.name == node.id for field in self.owner.seq):
            return ast.Name(f"{self.node}.{node.id}")
        raise SpecError(f"{self.owner}: {node.id} is not handled in an expression of seq")

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if (whole := ast.unparse(node)) in self.bound:
            return ast.Name(self.bound[whole])
        if node.attr.startswith("_"):
            raise SpecError(f"{self.owner}: {node.attr} is not handled in an expression of seq")
        value = self.visit(node.value)
        if node.attr == "to_i":
            return ast.Call(ast.Name("int"), [value], [])
        if node.attr in _METHODS:  # This may also be a field's name, which `member` checks.
            return ast.Call(ast.Name("member"), [value, ast.Constant(node.attr)], [])
        return ast.Attribute(value, node.attr)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        whole = ast.unparse(node)
        return ast.Name(self.bound[whole]) if whole in self.bound else self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, _PLAIN + _PLAIN_PARTS):
            raise SpecError(f"{self.owner}: {ast.unparse(node)} is not handled in an expression of seq")
        return super().generic_visit(node)
