meta:
  id: gbx_ghost_samples
  title: GameBox ghost samples (CGameGhost)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_vehicle_state
  endian: le
doc: |
  The inflated samples of a ghost, from TrackMania United to ManiaPlanet 4: the
  states of a car or character, one after another.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameGhost.Data.cs
seq:
  - id: state_class_id
    -orig-id: SavedMobilClassId
    type: u4
    doc: The class that gives the samples their layout, or 0xffffffff if there are none.
  - id: series
    type: sample_series(is_car)
    if: state_class_id != 0xffffffff
instances:
  is_car:
    value: state_class_id == 0x0a02b000 or state_class_id == 0x0a103000
    doc: The states of ShootMania's characters (0x0a401000) have no published layout.
types:
  sample_series:
    doc: The samples, with their sizes and times.
    -webide-representation: '{num_samples:dec} samples'
    params:
      - id: is_car
        type: bool
    seq:
      - id: has_fixed_period
        -orig-id: IsFixedTimeStep
        type: u4
      - id: unknown_1
        type: s4
      - id: sample_period
        type: s4
        doc: In milliseconds. The first sample is at 0.
      - id: sample_format
        -orig-id: Version
        type: u4
      - id: len_states
        type: u4
      - id: states
        size: len_states
        type: state_buffer
      - id: num_samples
        type: u4
      - id: ofs_samples
        type: u4
        if: num_samples > 0
        doc: Where the first sample starts in `states`.
      - id: sample_size
        type: s4
        if: num_samples > 1
        doc: In bytes, or -1 if the sizes differ.
      - id: sample_sizes
        type: u4
        repeat: expr
        repeat-expr: num_samples - 1
        if: num_samples > 1 and sample_size == -1
        doc: The last sample has the bytes that are left.
      - id: num_time_steps
        type: u4
        if: has_fixed_period == 0
      - id: time_steps
        type: s4
        repeat: expr
        repeat-expr: num_time_steps
        if: has_fixed_period == 0
        doc: Milliseconds since the sample before.
      - id: unknown_2
        size-eos: true
        doc: Four bytes from ManiaPlanet on, and none before.
    instances:
      samples:
        io: states._io
        pos: ofs_samples
        size: >-
          _index == num_samples - 1 ? (states._io.size - states._io.pos).as<s4> : sample_size == -1
          ? sample_sizes[_index].as<s4> : sample_size.as<s4>
        type: gbx_vehicle_state::car_state(sample_format)
        repeat: expr
        repeat-expr: num_samples
        if: is_car and num_samples > 0
  state_buffer:
    doc: The bytes of all samples.
    seq:
      - id: data
        size-eos: true
