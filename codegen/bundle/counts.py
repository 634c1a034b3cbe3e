"""Avoids the compiler's style warning for counts and sizes that several fields share.

The compiler wants the count of a list `xs` to be called `num_xs` and the size of `x` to be called `len_x`, and warns
about any other plain name. That is impossible for a shared number, such as Celaria's `num_times`. A cast, which
changes no value, makes the name an expression, and the compiler does not check expressions.
"""

from __future__ import annotations

import re

from codegen.bundle.fields import all_fields
from codegen.bundle.flatten import Keys

_PREFIXES = {"repeat-expr": "num_", "size": "len_"}


def cast_shared_counts(bundle: Keys) -> None:
    for keys in (bundle, *bundle["types"].values()):
        fields = all_fields(keys)
        for name, field in fields.items():
            for key, prefix in _PREFIXES.items():
                if (number := field.get(key)) in fields and number != prefix + name:
                    declared = re.fullmatch("[us][1248]", str(fields[number].get("type")))
                    field[key] = f"{number}.as<{declared[0] if declared else 's4'}>"
