"""Reads ids, flag bits and version thresholds from the specs, so that no model repeats them."""

from functools import reduce
from importlib import import_module
from typing import NamedTuple

from mapksy._kaitai.nodes import AnyNode


class Bits(NamedTuple):
    """Some bits of the number in `field`."""

    field: str
    mask: int

    @property
    def shift(self) -> int:
        return (self.mask & -self.mask).bit_length() - 1

    def read(self, word: int) -> int:
        return (word & self.mask) >> self.shift

    def store(self, word: int, value: int) -> int:
        """Returns `word` with these bits set to `value`."""
        if value << self.shift & ~self.mask:
            raise ValueError(f"{value} is not a number from 0 to {self.mask >> self.shift}")
        return word & ~self.mask | value << self.shift


def bits(cls: type[AnyNode], name: str) -> Bits:
    """The bits that an instance reads, or that the `if` of a conditional field tests."""
    return Bits(*dict(cls._ksy.bits)[name])


def since(cls: type[AnyNode], name: str) -> int:
    """The first version that stores a field, or in which an instance can be true."""
    return dict(cls._ksy.since)[name]


def newest(cls: type[AnyNode], name: str = "version") -> int:
    return dict(cls._ksy.newest)[name]


def allowed(cls: type[AnyNode], name: str) -> tuple[int, ...]:
    """The numbers that a field's `valid` lists, such as the ids of a class, in the spec's order."""
    return dict(cls._ksy.allowed)[name]


def keys_for(owner: type[AnyNode], held: type[AnyNode]) -> tuple[int, ...]:
    """The values, such as chunk ids, for which a switch of `owner` reads a `held`, in the spec's order."""
    return tuple(key for key, path in owner._ksy.cases if path == held._ksy.path)


def type_for(owner: type[AnyNode], key: int) -> type[AnyNode] | None:
    """The type that a switch in `owner` reads for `key`, or None if the switch has no such case."""
    path = dict(owner._ksy.cases).get(key)
    return class_at(owner, path) if path else None


def class_at(owner: type[AnyNode], path: tuple[str, ...]) -> type[AnyNode]:
    """The class of a type that `owner` uses, by its path."""
    module = import_module(f"{owner.__module__.rpartition('.')[0]}.{path[0]}")
    names = ("".join(word[:1].upper() + word[1:] for word in name.split("_")) for name in path)
    found: type[AnyNode] = reduce(getattr, names, module)  # type: ignore[assignment]
    return found
