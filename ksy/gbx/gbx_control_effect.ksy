meta:
  id: gbx_control_effect
  title: GameBox overlay animation (CControlEffectSimi)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: |
  The keys that move, turn, scale and fade a MediaTracker text or image. The
  class has the same id in every game.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Control/CControlEffectSimi.chunkl
-orig-id: CControlEffectSimi
seq:
  - id: class_id
    type: u4
    valid: 0x07010000
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to an animation, which follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
      - id: node
        type: gbx_control_effect
        if: can_hold_node and next_word == 0x07010000
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of an animation, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x07010001: animation(1)
            0x07010002: animation(2)
            0x07010004: animation(4)
            0x07010005: animation(5)
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
  animation:
    doc: Chunks 001, 002, 004 and 005.
    -webide-representation: '{num_keys:dec} keys'
    params:
      - id: revision
        type: u4
        doc: The last digit of the chunk id.
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: animation_key(revision)
        repeat: expr
        repeat-expr: num_keys
      - id: is_centered
        -orig-id: Centered
        type: u4
      - id: color_blend
        -orig-id: ColorBlendMode
        type: s4
        enum: blend_mode
        if: revision >= 4
      - id: is_continuous
        -orig-id: IsContinousEffect
        type: u4
        if: revision >= 4
      - id: is_interpolated
        type: u4
        if: revision >= 5
  animation_key:
    doc: A keyframe of a text or image.
    -webide-representation: '{time:dec} s'
    params:
      - id: revision
        type: u4
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: position
        type: gbx_common::vec2
        doc: The screen is from -1 to 1, with 0 in the middle.
      - id: rotation
        type: f4
        doc: In radians.
      - id: scale
        type: gbx_common::vec2
      - id: opacity
        type: f4
        doc: From 0 to 1.
      - id: depth
        type: f4
        if: revision >= 2
        doc: Decides which of two overlays is in front.
      - id: unknown
        type: f4
        repeat: expr
        repeat-expr: 4
        if: revision >= 4
enums:
  blend_mode:
    0: replace
    1: multiply
