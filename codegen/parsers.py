"""Adapts the official compiler's Python output for use in the package.

Other specs are imported on first use. Decompression, substreams and loops go through `mapksy._kaitai.runtime`,
which enforces the limits. On a plain `KaitaiStream`, the parsers behave like the unchanged output.
"""

from __future__ import annotations

import re

from codegen import facts
from codegen.ksy import Field, Number, Spec, SpecError, Type, Use


def bind(spec: Spec, text: str, debug: bool) -> str:
    siblings = "|".join(one.id for one in spec.closure)
    text = re.sub(rf"(?m)^import ({siblings})$", r"\1 = runtime.Lazy(globals(), '\1', '.\1')", text)
    text = _uncache(spec, _bind_parents(spec, text))
    # Only the compiler's read-write mode calls this method.
    text = re.sub(r"(?m)^( +)def _fetch_instances\(self\):\n(?:\1 .*\n|\n)*", "", text)
    text = text.replace("import zlib\n", "")
    text = text.replace(
        "import kaitaistruct\n", "import kaitaistruct\nfrom mapksy._kaitai import runtime\n", 1
    )
    text = _bind_streams(text.replace("(KaitaiStruct):", "(runtime.AnyNode):"))
    text = text.replace("for i in range(", "for i in runtime.counted(self._io, ")
    # Check the length of a list against the stream that it is read from.
    text = re.sub(r"(?m)^( +io = .*\n(?: .*\n)*? +for i in runtime.counted\()self\._io", r"\1io", text)
    text = re.sub(r"(?m)^( +)i \+= 1$", r"\1i += runtime.step(self._io)", text)
    # Record the stream of an instance with `io`, because its offsets are relative to that stream.
    text = re.sub(r"(?m)^( +self._debug\['\w+'\])\['start'\] = io.pos\(\)$", r"\g<0>\n\1['io'] = io", text)
    if "zlib." in text or "KaitaiStream(" in text:
        raise SpecError(f"{spec.id}: the compiler's output has a form that is not handled")
    footer = [line for type_ in spec.root.walk() for line in _describe(type_, debug)]
    return "\n".join([text.rstrip(), "", "", *footer, ""])


def _uncache(spec: Spec, text: str) -> str:
    """Computes simple instances on each use, so that they follow edits and the writers need not clear them."""
    simple = {
        (type_.class_name.rpartition(".")[2], name)
        for type_ in spec.root.walk()
        for name, instance in type_.instances.items()
        if instance.is_arithmetic
    }
    cached = r"(?m)^( +)if hasattr\(self, '_m_(\w+)'\):\n.*\n\n\1self\._m_\2 = (.*)\n\1return getattr.*$"

    def replace(found: re.Match[str]) -> str:
        owner = re.findall(rf"(?m)^{found[1][8:]}class (\w+)", text[: found.start()])[-1]
        return f"{found[1]}return {found[3]}" if (owner, found[2]) in simple else found[0]

    result = re.sub(cached, replace, text)
    if text.count("if hasattr(self, '_m_") - result.count("if hasattr(self, '_m_") < len(simple):
        raise SpecError(f"{spec.id}: the compiler caches an instance in a form that is not handled")
    return result


def _bind_parents(spec: Spec, text: str) -> str:
    fields = [field for type_ in spec.root.walk() for field in type_.fields]
    is_needed = any(field.mentions("_root") or field.mentions("_parent") for field in fields)
    return re.sub(
        r"(?m)^( +)self._parent = _parent\n +self._root = (.*)$",
        rf"\1if type(_io) is KaitaiStream:\n\1    self._parent = _parent\n\1    self._root = \2\n"
        rf"\1else:\n\1    runtime.link(self, _parent, \2, {is_needed})",
        text,
    )


def _bind_streams(text: str) -> str:
    out: list[str] = []
    stream, inflated, finish = "self._io", False, ""
    for line in text.splitlines():
        if finish and not re.search(r"_io__raw_|\._read\(\)$|^ +(try|finally):$|\.append\(_t_\w+\)$", line):
            out.append(finish)
            finish = ""
        if read := re.search(r"(self\._io|\bio)\.read_bytes", line):
            stream, inflated = read[1], False
        if "zlib.decompress(" in line:
            line, inflated = line.replace("zlib.decompress(", "runtime.inflate(self._io, "), True
        if sub := re.fullmatch(r"( +)(_io__raw_\w+) = KaitaiStream\(BytesIO\((.*)\)\)", line):
            line = f"{sub[1]}{sub[2]} = runtime.substream({stream}, {sub[3]}, {inflated})"
            finish = "" if sub[2].startswith("_io__raw__m_") else f"{sub[1]}runtime.finish({sub[2]})"
        out.append(line)
    return "\n".join(out)


def _describe(type_: Type, debug: bool) -> list[str]:
    """The lines that attach a `runtime.Layout` and the runtime's hooks to a type's class."""
    views = _view_names(type_.spec)
    shown = [one for one in type_.instances.values() if not is_peek(one)]
    lazy = [one.name for one in shown if one.name in views or views & _words(one)]
    newest = [field.keys["-newest"] for field in type_.seq if "-newest" in field.keys]
    versioned = [field.name for field in type_.seq if "-newest" in field.keys]
    inside = {type_, *type_.reachable(lambda one: not _has_table(one))}
    known = {
        "params": tuple(type_.params),
        "fields": tuple(field.name for field in type_.seq),
        "holds": tuple(_holds(field) for field in type_.seq),
        "values": tuple(one.name for one in shown if one.name not in lazy),
        "views": tuple(lazy),
        "role": type_.role,
        "has_table": _has_table(type_),
        "newest": tuple(zip(versioned, newest, strict=True)),
        "links": tuple(field.name for field in type_.seq if any(map(is_linked, field.types))),
        "shares_table": not _has_table(type_) and any(one.role == "string-ref" for one in inside),
        "cases": tuple(facts.cases(type_)),
        "bits": tuple(facts.bits(type_)),
        "since": tuple(facts.since(type_)),
        "allowed": tuple(facts.allowed(type_)),
        "texts": tuple(
            (one.name, held.path) for one in type_.seq for held in one.types if "-text" in held.keys
        ),
        "specs": tuple(facts.specs(type_)),
        "original_names": _original_names(type_),
        "row": _row(type_) if type_.keys.get("-dtype") else None,
        "dtype": _dtype(type_) if type_.keys.get("-dtype") else None,
    }
    arguments = "".join(f", {key}={value!r}" for key, value in known.items() if value)
    lines = [f"{type_.class_name}._ksy = runtime.Layout({type_.path!r}{arguments})"]
    if type_.role == "skippable":
        lines.append(f"runtime.tolerate({type_.class_name})")
    if type_ in type_.reachable():
        lines.append(f"runtime.limit_depth({type_.class_name})")
    if type_.keys.get("-fast") and not debug:
        lines.append(f"runtime.accelerate({type_.class_name})")
    if "-columns" in type_.keys and not debug:
        lines.append(f"runtime.offer_columns({type_.class_name})")
    return lines


def _holds(field: Field) -> tuple[str, bool, int, int | None]:
    """The arguments of `validate.Holds`."""
    kind = None if field.switch_on else field.cases["_"]
    element = kind.order + kind.code if isinstance(kind, Number) else kind if isinstance(kind, str) else ""
    is_list = "repeat" in field.keys
    length = field.keys.get("repeat-expr" if is_list else "size") if is_list or kind == "bytes" else None
    if isinstance(length, int):
        return element, is_list, length, length
    counter = next((one.cases.get("_") for one in field.owner.seq if one.name == length), None)
    if isinstance(counter, Number) and counter.size < 4:
        return element, is_list, 0, (1 << 8 * counter.size - counter.code.islower()) - 1
    return element, is_list, 0, None


def _original_names(type_: Type) -> tuple[tuple[str, str], ...]:
    members = (one for enum in type_.keys.get("enums", {}).values() for one in enum.values())
    return tuple(
        (one["id"], one["-orig-id"]) for one in members if isinstance(one, dict) and "-orig-id" in one
    )


def is_linked(type_: Type) -> bool:
    """Whether a type contains a string slot, node reference, skippable chunk or version, at any depth."""
    return any(
        one.role or any("-newest" in field.keys for field in one.seq) for one in (type_, *type_.reachable())
    )


def _has_table(type_: Type) -> bool:
    return type_.keys.get("-string-table") == "new"


def is_peek(instance: Field) -> bool:
    """Whether an instance depends on the stream's position, and so is valid only during parsing."""
    owner = instance.owner
    texts = [instance.expression(key) or "" for key in ("pos", "value", "if")]
    used = [owner.instances[name] for name in _words(instance) if name in owner.instances]
    return any(re.search(r"(?<!\.)\b_io\.(pos|eof)", text) for text in texts) or any(
        is_peek(one) for one in used if one is not instance
    )


def _words(instance: Field) -> set[str]:
    """The names in an instance's value and condition. `enum::member` counts as one name."""
    return set(re.findall(r"\w+(?:::\w+)*", f"{instance.expression('value')} {instance.expression('if')}"))


def _view_names(spec: Spec) -> set[str]:
    """The names of instances that read bytes when they are used, directly or through others."""
    instances = [
        one for part in spec.closure for type_ in part.root.walk() for one in type_.instances.values()
    ]
    found = {one.name for one in instances if "value" not in one.keys}
    while more := {one.name for one in instances if found & _words(one)} - found:
        found |= more
    return found


def _row(type_: Type) -> str | None:
    """The `struct` format of a fixed-size type, if it holds single numbers only."""
    kinds = [field.cases.get("_") for field in type_.seq if "repeat" not in field.keys]
    codes = [kind.code for kind in kinds if isinstance(kind, Number) and kind.order == type_.order]
    return type_.order + "".join(codes) if len(codes) == len(type_.seq) else None


def _dtype(type_: Type) -> list[tuple[object, ...]]:
    """The argument of `numpy.dtype` for a fixed-size type."""
    entries: list[tuple[object, ...]] = []
    for field in type_.seq:
        field.refuse_unhandled()
        kind, shape = field.cases.get("_"), []
        if "repeat" in field.keys:
            shape.append(field.keys.get("repeat-expr"))
        if kind == "bytes":
            shape.append(len(field.contents) if field.contents else field.keys.get("size"))
        is_fixed = all(isinstance(count, int) for count in shape) and (kind == "bytes" or not field.is_sized)
        if not is_fixed or "if" in field.keys or field.switch_on or kind in ("str", "strz"):
            raise SpecError(f"{field}: a dtype needs numbers, bytes or types of a fixed size")
        element: object = "u1"
        if isinstance(kind, Number):
            element = kind.order + kind.name.replace("s", "i")
        elif isinstance(kind, Use):
            element = _dtype(kind.type)
        entries.append((field.name, element, tuple(shape)) if shape else (field.name, element))
    return entries
