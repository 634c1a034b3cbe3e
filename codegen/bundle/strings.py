"""Makes each GBX string table a list, by instances alone.

A table is the strings that its slots define, in reading order, wherever in the tree they are. So each type that
can hold a slot gets a companion type with `num_texts` and `texts`, made from those of its fields. The companion
reaches the fields through `_parent`, since the Web IDE copies whatever is passed as a parameter.

A list has two more instances. Its tallies count along it, and note the last element that defined a string. Its
sources follow those notes back from the end, so no search is needed to find the element of a string.
"""

from __future__ import annotations

import re

from codegen.bundle.fields import all_fields, cases, first_of, group, literal, reachable, seen_from, switch_on
from codegen.bundle.flatten import Keys
from codegen.ksy import SpecError, source

_TABLE = "The string table of the ids inside. An id whose `number` is n means `texts[n - 1]`."


def add_tables(bundle: Keys) -> None:
    types = bundle["types"]
    tables = {name for name in reachable(bundle, [bundle]) if "-string-table" in types[name]}
    slots = {name for name, keys in types.items() if keys.get("-role") == "string-ref"}

    def inside(names: set[str]) -> set[str]:
        return reachable(bundle, [types[name] for name in names], lambda name: name not in tables)

    holders = {name for name in tables | inside(tables) if slots & inside({name})}
    for name in sorted(holders):
        keys, is_table = types[name], name in tables
        instance = "strings" if is_table else "new_strings"
        if instance in all_fields(keys) or f"{name}_strings" in types:
            raise SpecError(f"{name}: a bundle needs the names {instance} and {name}_strings")
        companion = _Companion(types, name, holders - tables | slots, slots)
        types[f"{name}_strings"] = {
            "doc": f"The strings that a `{name}` defines, in reading order.",
            "-webide-representation": "{num_texts:dec} strings",
            "instances": companion.instances(),
        }
        view = {"pos": 0, "type": f"{name}_strings"} | ({"doc": _TABLE} if is_table else {})
        keys.setdefault("instances", {})[instance] = view


class _Companion:
    def __init__(self, types: Keys, name: str, holders: set[str], slots: set[str]) -> None:
        self.types, self.name, self.keys, self.holders, self.slots = types, name, types[name], holders, slots

    def instances(self) -> Keys:
        for name, view in self.keys.get("instances", {}).items():
            if self.holders & set(cases(view).values()):
                raise SpecError(
                    f"{self.name}.{name}: an instance has no place in the order of a string table"
                )
        fields = [field for field in self.keys["seq"] if self.holders & set(cases(field).values())]
        made: Keys = {}
        picks, before = [], ""
        for field in fields:
            self._settle(field)
            index = f"_index - {before}" if before else "_index"
            condition = seen_from("_parent", field["if"], self.keys) if "if" in field else ""
            if "repeat" in field:
                count, pick = self._list(field, condition, index, made)
            else:
                count, pick = self._count(field, None), self._pick(field, None, index)
                count = f"{group(condition)} ? {group(count)} : 0" if condition else count
            count = f"{before} + {group(count)}" if before else count
            before = "num_texts" if field is fields[-1] else f"up_to_{field['id']}"
            made[before] = {"value": f"{group(count)}.as<s4>"}
            picks.append((f"_index < {before}", group(pick)))
        made["texts"] = _series(f"defined_string({first_of(picks[:-1], picks[-1][1])})", "num_texts")
        return made

    def _settle(self, field: Keys) -> None:
        """What depends on the stream's position is only right during the read, so an instance keeps it."""
        if re.search(r"\b_io\b", source(field.get("if"))):
            name = f"reads_{field['id']}"
            self.keys.setdefault("instances", {})[name] = {"value": field["if"]}
            field["if"] = name
        if re.search(r"\b_io\b", switch_on(field) or ""):
            raise SpecError(
                f"{self.name}.{field['id']}: it holds strings, so switch on an instance, not on _io"
            )

    def _list(self, field: Keys, condition: str, index: str, made: Keys) -> tuple[str, str]:
        """Adds the list's tallies and sources, and gives its count and its string `index`."""
        name = field["id"]
        tallies, sources, total = f"{name}_tallies", f"{name}_sources", f"in_{name}"
        last, count = f"{tallies}[_index - 1]", group(self._count(field, "_index"))
        size = f"{group(condition)} ? _parent.{name}.size : 0" if condition else f"_parent.{name}.size"
        made[tallies] = _series(
            f"string_tally(_index == 0 ? 0 : {last}.before + {last}.within,\n{count},\n"
            f"_index == 0 or {count} > 0 ? _index : {last}.latest)",
            size,
        )
        made[total] = {"value": f"{tallies}.size == 0 ? 0 : {tallies}.last.before + {tallies}.last.within"}
        later = f"{sources}[_index - 1].index"
        steps = [
            ("_index == 0", f"{tallies}.last.latest"),
            (f"{tallies}[{later}].before < {total} - _index", later),
        ]
        made[sources] = _series(f"place({first_of(steps, f'{tallies}[{later} - 1].latest')})", total)
        element = f"{sources}[{total} - 1 - {group(index)}].index"
        return total, self._pick(field, element, f"{index} - {tallies}[{element}].before")

    def _count(self, field: Keys, element: str | None) -> str:
        """How many strings the field, or one element of it, defines."""
        counts = {
            key: self._slot_count(way, name) if name in self.slots else f"{way}.new_strings.num_texts"
            for key, (name, way) in self._ways(field, element).items()
        }
        default = counts.pop("_", "0")
        choices = [(self._is(field, element, key), group(count)) for key, count in counts.items()]
        if default != "0" and (others := [key for key in cases(field) if key not in (*counts, "_")]):
            choices.append(("\nor ".join(self._is(field, element, key) for key in others), "0"))
        return first_of(choices, default)

    def _slot_count(self, way: str, name: str) -> str:
        slot = self.types[name]
        return f"{seen_from(way, all_fields(slot)['text']['if'], slot)} ? 1 : 0"

    def _pick(self, field: Keys, element: str | None, index: str) -> str:
        """String `index` of those that `_count` counts."""
        texts = {
            key: f"{way}.text" if name in self.slots else f"{way}.new_strings.texts[{index}].text"
            for key, (name, way) in self._ways(field, element).items()
        }
        default = texts.pop("_") if "_" in texts else texts.popitem()[1]
        return first_of([(self._is(field, element, key), text) for key, text in texts.items()], default)

    def _ways(self, field: Keys, element: str | None) -> dict[object, tuple[str, str]]:
        """For each case that can hold strings, its type and the way to it."""
        way = f"_parent.{field['id']}" + (f"[{element}]" if element else "")
        return {
            key: (name, f"{way}.as<{name}>" if switch_on(field) else way)
            for key, name in cases(field).items()
            if name in self.holders
        }

    def _is(self, field: Keys, element: str | None, key: object) -> str:
        subject = re.sub(
            r"\b_index\b", element or "_index", seen_from("_parent", switch_on(field), self.keys)
        )
        return f"{group(subject)} == {literal(key)}"


def _series(use: str, count: str) -> Keys:
    """A list of things that read no bytes."""
    return {"pos": 0, "type": use, "repeat": "expr", "repeat-expr": count}
