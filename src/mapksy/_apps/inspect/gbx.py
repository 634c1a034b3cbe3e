"""`unpack` and `inspect`: the body is decompressed as far as it can be."""

from __future__ import annotations

from mapksy._apps.inspect.damaged_lzo import salvage
from mapksy._apps.inspect.parts import Part
from mapksy._errors import MapError
from mapksy._kaitai import tree
from mapksy._kaitai.nodes import AnyNode
from mapksy._kaitai.tree import Trace
from mapksy._limits import Limits
from mapksy.gbx._file.classes import body_class
from mapksy.gbx._file.lzo import decompress
from mapksy.gbx._file.reading import BODY, explain, external_indices
from mapksy.generated.gbx.gbx_collector import GbxCollector
from mapksy.generated.gbx.gbx_file import GbxFile
from mapksy.generated.gbx.gbx_header import GbxHeader

__all__ = ["explain", "parts", "traces"]


def parts(data: bytes, limits: Limits) -> list[Part]:
    file, intact = _container(tree.trace(GbxFile, data, limits), data, limits)
    body = _body(file, intact, limits)
    if body is None:
        return [Part("", data, GbxFile, "the file as it is")]
    mark = file.header._debug["body_compression"]
    start = data[: mark["start"]] + bytes([GbxHeader.Compression.uncompressed])
    start += data[mark["end"] : len(data) - len(intact) + file._debug["references"]["end"]]
    whole = start + body + getattr(file, "trailing", b"")
    found = [Part(".uncompressed", whole, GbxFile, f"the whole file, with the body at offset {len(start)}")]
    if root := _body_class(file.header):
        found.append(Part(".body", body, root, f"{BODY} alone, with the offsets that errors give"))
    return found


def traces(data: bytes, limits: Limits) -> list[Trace]:
    outer = tree.trace(GbxFile, data, limits)
    found = [outer._replace(error=explain(outer))]
    file, intact = _container(outer, data, limits)
    body = _body(file, intact, limits)
    if body is not None and (root := _body_class(file.header)):
        inner = tree.trace(root, body, limits, stream=BODY)
        found.append(inner._replace(error=explain(inner, external_indices(file))))
    return found


def _body_class(header: GbxHeader) -> type[AnyNode] | None:
    """The spec of the body, or of the start of an item's."""
    parts = getattr(getattr(header, "user_data", None), "chunks", ())
    is_collector = any(part._ksy.path == GbxCollector.CatalogChunk._ksy.path for part in parts)
    return body_class(header) or (GbxCollector if is_collector else None)


def _container(trace: Trace, data: bytes, limits: Limits) -> tuple[GbxFile, bytes]:
    """A traced file and its bytes. Broken header chunks are left out, since the body does not need them."""
    header = trace.tree.header
    if [step.name for step in trace.steps[:2]] != ["header", "user_data"]:
        return trace.tree, data
    size = header._debug["len_user_data"]
    rest = data[: size["start"]].ljust(size["end"], b"\0") + data[size["end"] + header.len_user_data :]
    return tree.trace(GbxFile, rest, limits).tree, rest


def _body(file: GbxFile, data: bytes, limits: Limits) -> bytes | None:
    """None if the file is not compressed, or breaks before its body."""
    if "compressed_body" not in file._debug:
        return None
    if hasattr(file, "trailing"):
        try:
            return decompress(file, data, limits)
        except MapError:
            pass  # Loading the file reports it.
    return salvage(data[file._debug["compressed_body"]["start"] :], limits.max_part_size, limits)
