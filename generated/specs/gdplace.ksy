# Generated from the specs of mapksy by `make generate`. Do not edit.
meta:
  id: gdplace
  title: GD Place 2024 objects, decoded
  application: mapksy
  file-extension: objects
  tags:
    - game
  license: MIT
  ks-version: 0.11
  endian: le
doc: |
  The objects of a history's placements, decoded from base 126 and laid end to
  end, as `mapksy unpack` writes them. The event itself has no such file.

  A history can have millions, so they are read a page at a time. Pages take no
  bytes of their own.
doc-ref: https://github.com/PlaceGD/gd-place-2024/blob/96a20384/rust/wasm-lib/src/object.rs
seq:
  - id: pages
    size: '_io.size - _io.pos < 26000 ? (_io.size - _io.pos).as<s4> : 26000.as<s4>'
    type: gdplace_objects_page
    repeat: eos
types:
  gdplace_objects_page:
    doc: Up to 1,000 objects.
    -webide-representation: '{num_objects:dec} objects'
    seq:
      - id: data
        size-eos: true
    instances:
      num_objects:
        value: data.size / 26
      objects:
        pos: 0
        type: gdplace_object
        repeat: expr
        repeat-expr: num_objects
  gdplace_object:
    doc: |
      A Geometry Dash object as the GD Place 2024 event stored it: 26 bytes, which
      the site calls `GDObjectOpt`. A history holds them as base 126 text in JSON.
      This spec takes the decoded bytes.

      The limits in the field docs are those that the event's backend enforced.
      Bytes outside them still have a meaning, so nothing is validated here.

      The transform is two axes, each with a length and a direction. As a matrix,
      `ix = cos(5° * x_angle) * 2 ** (x_scale_exp / 12)`, `iy` is the same with the
      sine, and `jx` and `jy` follow alike from the y fields.
    doc-ref:
      - https://github.com/PlaceGD/gd-place-2024/blob/96a20384/rust/wasm-lib/src/object.rs
      - https://github.com/PlaceGD/gd-place-2024/blob/96a20384/functions/src/object.ts
      - https://github.com/PlaceGD/gd-place-2024/blob/96a20384/shared-lib/src/gd.ts
    -webide-representation: object {id:dec} at {x:dec}, {y:dec}
    -orig-id: GDObjectOpt
    seq:
      - id: id
        type: u2
        doc: |
          Geometry Dash's object id. 4550 to 4555 are the site's own triggers:
          background, ground, second ground, arrow, sound and song.
      - id: x
        type: f4
        doc: Units from the left, 0 to 24000. A block is 30 units and a chunk 600.
      - id: y
        type: f4
        doc: Units from the bottom, 0 to 24000.
      - id: x_scale_exp
        type: s1
        doc: The length of the x axis is 2 to the power of a twelfth of this. The site's editor keeps it within -12 to 12.
      - id: x_angle
        type: s1
        doc: The direction of the x axis, anticlockwise in steps of 5 degrees. It is 0 for an upright object.
      - id: y_scale_exp
        type: s1
      - id: y_angle
        type: s1
        doc: It is 18 for an upright object. The two axes may not be parallel.
      - id: z_layer
        type: u1
        doc: '0 to 8, from back to front, for the layers B5 to B1 and T1 to T4.'
        doc-ref: https://github.com/PlaceGD/gd-place-2024/blob/96a20384/rust/rust-shared/src/gd/layer.rs
      - id: z_order
        type: s1
        doc: The order within the layer, -50 to 50.
      - id: main_color
        type: gdplace_object_color
        doc: For the sound and song triggers, `r` is an index and `g - 12` a pitch in semitones.
      - id: detail_color
        type: gdplace_object_color
  gdplace_object_color:
    doc: One of the 148 colours of the site's palette, and how it is drawn.
    -webide-representation: '{r:dec}, {g:dec}, {b:dec}'
    -orig-id: GDColor
    seq:
      - id: r
        type: u1
      - id: g
        type: u1
      - id: b
        type: u1
      - id: opacity
        type: u1
        doc: '255 is opaque.'
      - id: blending
        type: u1
        doc: Additive blending if it is 1. The site reads any other value as false. Black may not blend.
    instances:
      is_blending:
        value: blending == 1
