"""The hooks of `unpack` and `inspect`, which are those of a map."""

from mapksy.gbx._hooks.unpack import explain, parts, traces

__all__ = ["explain", "parts", "traces"]
