meta:
  id: celaria_cmap
  title: Celaria map
  application: Celaria
  file-extension: cmap
  license: MIT
  ks-version: 0.11
  imports:
    - celaria_scene
  endian: le
doc: |
  A finished Celaria map, as the game plays it: the editor's scene with medal
  times. Versions 0 to 2 are proven by real files. Version 3 is not in the
  game's format document, which is an erratum: the current editor writes it, and
  other programs read it with version 2's layout, as this spec does.
doc-ref:
  - https://github.com/DevLewa/Celaria-Server/blob/207b7374/src/server/GameMap.java
  - https://github.com/BunnyNabbit/celaria-formats
seq:
  - id: magic
    -orig-id: fileID
    contents: celaria_map
  - id: version
    type: u1
    valid:
      max: 3
    -default: 2
    -newest: 3
  - id: len_name
    -orig-id: mapNameLength
    type: u1
  - id: name
    -orig-id: map_name
    size: len_name
    doc: May be empty. Only ASCII has been seen, so the encoding is not known.
  - id: mode
    type: u1
    enum: celaria_scene::mode
    doc: The format document calls this byte unused.
  - id: floor_type
    type: u1
    if: version == 0
    doc: The format document calls this byte unused. It is 0 in real files.
  - id: num_times
    -orig-id: numCheckpoints
    type: u1
    doc: The number of checkpoints, plus one for the finish.
  - id: platin
    type: u4
    repeat: expr
    repeat-expr: num_times
    doc: Ticks from the start to each checkpoint, and last to the finish. The other medals follow alike.
  - id: gold
    type: u4
    repeat: expr
    repeat-expr: num_times
  - id: silver
    type: u4
    repeat: expr
    repeat-expr: num_times
  - id: bronze
    type: u4
    repeat: expr
    repeat-expr: num_times
  - id: scene
    type: celaria_scene(version, is_integer, has_barriers)
  - id: trailer
    size-eos: true
    doc: Empty in real files. The game's server ignores what follows the entities.
instances:
  is_integer:
    value: version <= 1
  has_barriers:
    value: version >= 2
  ticks_per_second:
    value: 'version == 0 ? 60 : 100'
    doc-ref: https://github.com/IceflowRE/cmt
