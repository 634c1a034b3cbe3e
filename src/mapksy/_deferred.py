"""A frozen dataclass that imports `dataclasses` only when it has to: that is a tenth of the time of `mapksy info`."""

from __future__ import annotations

from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")

_MADE = ("init", "repr", "eq", "hash", "setattr", "delattr", "dataclass_fields", "dataclass_params")


@dataclass_transform(kw_only_default=True, frozen_default=True)
def frozen_dataclass(cls: type[T]) -> type[T]:
    """As `dataclass(frozen=True, kw_only=True)`, for a class whose fields all have defaults."""
    names = [f"__{name}__" for name in _MADE]
    body = {name: getattr(cls, name) for name in ("__annotations__", "__module__", *cls.__annotations__)}

    class Pending:
        def __init__(self, name: str) -> None:
            self.name = name

        def __get__(self, instance: object, owner: type) -> Any:
            from dataclasses import dataclass

            made: Any = dataclass(frozen=True, kw_only=True)(type(cls.__name__, (), body))
            for name in names:
                setattr(cls, name, vars(made)[name])
            return getattr(owner if instance is None else instance, self.name)

    for name in names:
        setattr(cls, name, Pending(name))
    return cls
