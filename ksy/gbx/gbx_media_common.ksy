meta:
  id: gbx_media_common
  title: GameBox value types of MediaTracker and ghosts
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: The values and the simplest chunks that several MediaTracker block classes share.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlock.chunkl
types:
  span:
    doc: A chunk that only says when its block is active.
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
  rgb:
    doc: A colour. Each part is from 0 to 1.
    -webide-representation: '({red:dec}, {green:dec}, {blue:dec})'
    seq:
      - id: red
        type: f4
      - id: green
        type: f4
      - id: blue
        type: f4
  quaternion:
    doc: A rotation.
    -webide-representation: '({x:dec}, {y:dec}, {z:dec}, {w:dec})'
    seq:
      - id: x
        type: f4
      - id: y
        type: f4
      - id: z
        type: f4
      - id: w
        type: f4
  transform:
    doc: A rotation matrix and a position.
    -webide-representation: '{position}'
    -unseen: true
    seq:
      - id: rotation
        type: gbx_common::vec3
        repeat: expr
        repeat-expr: 3
      - id: position
        type: gbx_common::vec3
  intensity_key:
    doc: A keyframe of an effect that has one setting.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
      - id: intensity
        type: f4
        doc: 0 is no effect, and 1 the full effect.
  zlib_data:
    doc: A zlib stream, which these specs leave compressed.
    -webide-representation: '{len_data:dec} bytes'
    seq:
      - id: uncompressed_size
        type: u4
      - id: len_data
        type: u4
      - id: data
        size: len_data
  unknown_float:
    doc: A chunk of one float, whose meaning is not known.
    -webide-representation: '{unknown:dec}'
    seq:
      - id: unknown
        type: f4
  unknown_integer:
    doc: A chunk of one integer, whose meaning is not known.
    -webide-representation: '{unknown:dec}'
    seq:
      - id: unknown
        type: s4
