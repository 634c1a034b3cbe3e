meta:
  id: teeworlds_envelope
  title: Teeworlds map envelope
  application:
    - Teeworlds
    - DDNet
  license: MIT
  ks-version: 0.11
  imports:
    - teeworlds_common
  endian: le
doc: |
  An envelope item: a looping animation of a position, a colour or a volume. The
  points of all envelopes lie in one other item, a `point_table`.
doc-ref:
  - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
  - https://github.com/ddnet/ddnet/blob/28baa427/src/game/map/render_map.cpp
-webide-representation: '{channels} {name}: {count:dec} points'
-fast: true
-public-enums:
  channels:
    class: EnvelopeKind
    doc: What an envelope animates. It can be a sound's volume, a position with a rotation, or a colour.
  curve:
    doc: How an envelope's value moves from one point to the next.
seq:
  - id: version
    type: s4
    -default: 2
    doc: If any envelope has version 3, which Teeworlds 0.7 writes, every point of the map is a `wide_point`.
  - id: channels
    type: s4
    enum: channels
  - id: first
    type: s4
    doc: An index into the point table.
  - id: count
    type: s4
  - id: reserved
    type: s4
    if: _io.size - _io.pos == 4
    doc: The oldest editors wrote -1 here, and no name.
  - id: name
    type: teeworlds_common::long_name
    if: _io.size - _io.pos >= 32
    -default: {}
  - id: is_synchronized
    type: s4
    if: version >= 2 and _io.size - _io.pos >= 4
    -default: 1
    doc: Whether the client uses the server's clock instead of its own.
  - id: unknown_tail
    size-eos: true
instances:
  has_wide_points:
    value: version >= 3
types:
  point_table:
    doc: The points of all envelopes.
    params:
      - id: is_wide
        type: bool
    seq:
      - id: points
        type: point
        repeat: expr
        repeat-expr: _io.size / 24
        if: not is_wide
      - id: wide_points
        type: wide_point
        repeat: expr
        repeat-expr: _io.size / 88
        if: is_wide
      - id: unknown_tail
        size-eos: true
  handle_table:
    doc: DDNet's bezier handles, one entry for each point. It counts only if the two tables are equally long.
    seq:
      - id: handles
        type: handles
        repeat: expr
        repeat-expr: _io.size / 64
      - id: unknown_tail
        size-eos: true
  point:
    doc: A value at a moment. The last point's time is the envelope's period.
    -webide-representation: '{time:dec} ms, {curve}'
    -dtype: true
    seq:
      - id: time
        type: s4
        doc: Milliseconds.
      - id: curve
        type: s4
        enum: curve
        doc: How the value changes until the next point. An unknown curve is linear.
      - id: values
        type: s4
        repeat: expr
        repeat-expr: 4
        doc: With 10 fraction bits. They are x, y and degrees clockwise; or red, green, blue and alpha; or the volume.
  wide_point:
    doc: A `point` with its bezier handles.
    -webide-representation: '{time:dec} ms, {curve}'
    -dtype: true
    seq:
      - id: time
        type: s4
      - id: curve
        type: s4
        enum: curve
      - id: values
        type: s4
        repeat: expr
        repeat-expr: 4
      - id: handles
        type: handles
  handles:
    doc: |
      For each channel, the control points before and after a point, as distances from
      it in milliseconds and in values with 10 fraction bits.
    -webide-representation: 'handles'
    -dtype: true
    seq:
      - id: in_time
        type: s4
        repeat: expr
        repeat-expr: 4
      - id: in_value
        type: s4
        repeat: expr
        repeat-expr: 4
      - id: out_time
        type: s4
        repeat: expr
        repeat-expr: 4
      - id: out_value
        type: s4
        repeat: expr
        repeat-expr: 4
enums:
  channels:
    1: sound
    3: position
    4: color
  curve:
    0: step
    1: linear
    2: slow
    3: fast
    4: smooth
    5: bezier
