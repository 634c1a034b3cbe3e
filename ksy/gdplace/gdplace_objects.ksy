meta:
  id: gdplace_objects
  title: GD Place 2024 objects, decoded
  application: mapksy
  file-extension: objects
  license: MIT
  ks-version: 0.11
  imports:
    - gdplace_object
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
    type: page
    repeat: eos
types:
  page:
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
