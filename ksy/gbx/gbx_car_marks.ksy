meta:
  id: gbx_car_marks
  title: GameBox car marks (CSceneVehicleCarMarksSamples)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  The body of map chunk 03E: drives that were recorded to leave tyre marks on the
  track. The list is empty in nearly all maps. Its nodes take their indices from
  the same sequence as the rest of the map.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Scene/CSceneVehicleCarMarksSamples.chunkl
seq:
  - id: version
    type: u4
    -newest: 0
  - id: list_version
    type: u4
    -default: 10
    doc: Always 10.
  - id: num_recordings
    type: u4
  - id: recordings
    -orig-id: CarMarksBuffer
    type: ref
    repeat: expr
    repeat-expr: num_recordings
types:
  ref:
    doc: A reference to a recording. The recording itself follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for no recording.
      - id: node
        type: recording
        if: can_hold_node and next_word == 0x0a083000
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  recording:
    doc: The path of a car.
    -orig-id: CSceneVehicleCarMarksSamples
    seq:
      - id: class_id
        type: u4
        valid: 0x0a083000
      - id: chunks
        type: chunk
        repeat: until
        repeat-until: _.chunk_id == 0xfacade01
  chunk:
    doc: One chunk of a recording, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x0a083002: stop_list
            0x0a083003: label
            0x0a083004: state
            0x0a083006: sample_list
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
  stop_list:
    doc: Chunk 002.
    seq:
      - id: num_stops
        type: u4
      - id: stops
        type: u4
        repeat: expr
        repeat-expr: num_stops
        doc: The number of samples before each break in the path.
  label:
    doc: Chunk 003.
    -webide-representation: '{name}'
    seq:
      - id: name
        type: gbx_common::text
  state:
    doc: Chunk 004.
    seq:
      - id: is_disabled
        type: u4
  sample_list:
    doc: Chunk 006.
    -webide-representation: '{num_samples:dec} samples'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: num_samples
        type: u4
      - id: samples
        type: mark_sample
        repeat: expr
        repeat-expr: num_samples
  mark_sample:
    doc: |
      A point of the path. The meaning of the fields is inferred from the values
      in a real map.
    -webide-representation: '({x:dec}, {y:dec}, {z:dec})'
    seq:
      - id: x
        type: f4
        doc: The position, in metres, with y up.
      - id: y
        type: f4
      - id: z
        type: f4
      - id: up_x
        type: f4
        doc: A unit vector that points away from the ground.
      - id: up_y
        type: f4
      - id: up_z
        type: f4
      - id: unknown
        size: 16
        doc: Three floats and a word that looks like flags.
