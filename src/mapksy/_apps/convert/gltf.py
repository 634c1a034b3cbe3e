"""Writes simple shapes as a binary glTF file (`.glb`), with y up."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from mapksy._apps.convert.options import Converted
from mapksy._core.text import counted

Shape = Literal["box", "ball", "standing ball", "arrow", "wall", "floor"]
_LARGEST = 3e38
"""Programs read glTF's numbers as 32-bit floats."""


class Material(NamedTuple):
    name: str
    color: tuple[int, int, int]
    """sRGB, from 0 to 255."""
    opacity: float = 1.0
    glows: bool = False


class Node(NamedTuple):
    """One thing in the scene. Its shape is scaled, then rotated, then moved to `position`."""

    name: str
    shape: Shape
    material: Material
    position: Sequence[float]
    scale: Sequence[float] = (1, 1, 1)
    degrees: float = 0.0
    """The rotation about +y."""
    extras: dict[str, Any] | None = None
    """Values that glTF has no place for. Blender imports them as custom properties."""


def write_scene(name: str, nodes: Iterable[Node]) -> Converted:
    """Nodes with the same shape and material share one mesh. A node with NaN or infinity in it is a loss."""
    import trimesh  # It brings numpy and Pillow, which other conversions of these formats do not need.

    kept, dropped = list[Node](), 0
    for node in nodes:
        if all(abs(number) < _LARGEST for number in (*node.position, *node.scale, node.degrees)):
            kept.append(node)
        else:
            dropped += 1
    shapes = dict.fromkeys(node.shape for node in kept)
    scene = trimesh.Scene({shape: _mesh(trimesh, shape) for shape in shapes})
    data = trimesh.exchange.gltf.export_glb(
        scene, include_normals=False, tree_postprocessor=lambda tree: _add_nodes(tree, name, kept)
    )
    loss = (
        f"things whose place or size is NaN, infinite or too large are dropped ({counted(dropped, 'node')})"
    )
    return Converted(data, (loss,) if dropped else ())


def _mesh(trimesh: Any, shape: Shape) -> Any:
    """The standing ball and the arrow (towards +x) are 2 high and rest on the origin. The others are 1 wide."""
    if shape == "box":
        return trimesh.creation.box()
    if shape == "ball":
        return trimesh.creation.icosphere(subdivisions=3, radius=0.5)
    if shape == "standing ball":
        return trimesh.creation.icosphere(subdivisions=3, radius=1).apply_translation((0, 1, 0))
    if shape == "arrow":
        corners: list[Sequence[float]] = [(1, 1, 0), (-1, 0, -0.7), (-1, 0, 0.7), (-1, 2, 0.7), (-1, 2, -0.7)]
        return trimesh.Trimesh(corners, [(0, 2, 1), (0, 3, 2), (0, 4, 3), (0, 1, 4), (1, 2, 3), (1, 3, 4)])
    square = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
    corners = [(a, b, 0) if shape == "wall" else (a, 0, -b) for a, b in square]
    return trimesh.Trimesh(corners, [(0, 1, 2), (0, 2, 3)])


def _add_nodes(tree: dict[str, Any], name: str, nodes: list[Node]) -> None:
    """Replaces trimesh's nodes. It writes each transform as a matrix, and glTF forbids a matrix with a size of 0."""
    geometry = {mesh["name"]: mesh["primitives"][0] for mesh in tree.get("meshes", ())}
    materials = {
        material: index for index, material in enumerate(dict.fromkeys(node.material for node in nodes))
    }
    meshes = {
        pair: index for index, pair in enumerate(dict.fromkeys((one.shape, one.material) for one in nodes))
    }
    tree["materials"] = list(map(_material, materials))
    tree["meshes"] = [
        {
            "name": f"{material.name} {shape}",
            "primitives": [geometry[shape] | {"material": materials[material]}],
        }
        for shape, material in meshes
    ]
    tree["nodes"] = [_node(node, meshes[node.shape, node.material]) for node in nodes]
    tree["scenes"] = [{"name": name} | ({"nodes": list(range(len(nodes)))} if nodes else {})]
    for key in [key for key, value in tree.items() if value == []]:
        del tree[key]  # glTF forbids empty lists.


def _node(node: Node, mesh: int) -> dict[str, Any]:
    half = math.radians(node.degrees) / 2
    return {
        "name": node.name,
        "mesh": mesh,
        "translation": list(node.position),
        "rotation": [0, math.sin(half), 0, math.cos(half)],
        "scale": list(node.scale),
    } | ({"extras": node.extras} if node.extras else {})


def _material(material: Material) -> dict[str, Any]:
    linear = [_linear(part / 255) for part in material.color]
    return {
        "name": material.name,
        "pbrMetallicRoughness": {"baseColorFactor": [*linear, material.opacity], "metallicFactor": 0},
        "emissiveFactor": linear if material.glows else [0, 0, 0],
        "alphaMode": "BLEND" if material.opacity < 1 else "OPAQUE",
        "doubleSided": True,
    }


def _linear(srgb: float) -> float:
    """The colours of glTF are linear."""
    return srgb / 12.92 if srgb <= 0.04045 else math.pow((srgb + 0.055) / 1.055, 2.4)
