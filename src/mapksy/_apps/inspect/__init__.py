"""Showing a file as the specs read it: `inspect`, `unpack` and `specs`.

These tools work from bytes, so that they can show a file that does not load. A format's module has these functions:

- `parts(data, limits) -> list[Part]` gives the content in a form that the specs can read.
- `traces(data, limits) -> list[Trace]` gives a tree with offsets for each stream that errors refer to.
- `explain(trace) -> ParseError | None` is optional. It finds errors that the spec alone cannot detect.
- `locate(tree, field) -> str` is optional. It converts the path in an error to the path in the spec.
"""
