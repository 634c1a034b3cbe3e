meta:
  id: celaria_ecmap
  title: Celaria editor map
  application: Celaria
  file-extension: ecmap
  license: MIT
  ks-version: 0.11
  imports:
    - celaria_scene
  endian: le
doc: |
  A Celaria map as its editor saves it, without medal times. Versions 1, 2 and 4
  are proven by the real files that we test with. Version 3 is inferred from its
  neighbours.

  The game's format document has two errata, both shown by real files:

  1. From version 2, two bytes follow the name (`is_camera_set` and `mode`).
     The document has one.
  2. Blocks are integers up to version 3, like every other entity. The document
     says up to version 1, with which a real version 2 file does not parse.
doc-ref:
  - https://github.com/IceflowRE/cmt
  - https://github.com/BunnyNabbit/celaria-formats
seq:
  - id: magic
    -orig-id: fileID
    contents: celaria_edi
  - id: version
    type: u1
    valid:
      max: 4
    -newest: 4
  - id: len_name
    -orig-id: mapNameLength
    type: u1
  - id: name
    -orig-id: map_name
    size: len_name
    doc: May be empty. Only ASCII has been seen, so the encoding is not known.
  - id: is_camera_set
    type: u1
    if: version >= 2
    -default: 1
    doc: |
      Erratum 1: missing from the format document. Where it is 0, the camera is
      a placeholder that looks from (10, 10, 10) to the origin.
  - id: mode
    type: u1
    enum: celaria_scene::mode
    doc: The format document calls this byte unused.
  - id: floor_type
    type: u1
    if: version == 0
    doc: The format document calls this byte unused.
  - id: scene
    type: celaria_scene(version, is_integer, has_barriers)
  - id: trailer
    size-eos: true
    doc: Empty in real files.
instances:
  is_integer:
    value: version <= 3
    doc: 'Erratum 2: this holds for blocks too.'
  has_barriers:
    value: version >= 3
