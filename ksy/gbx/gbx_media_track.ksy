meta:
  id: gbx_media_track
  title: GameBox MediaTracker track (CGameCtnMediaTrack)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_media_block
  endian: le
doc: |
  One row of a clip's timeline: blocks that play one after another. Ghost tracks
  once had a class of their own (0x24062000, then 0x0307B000), which is read as
  this one.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaTrack.chunkl
-webide-representation: '{chunks}'
-orig-id: CGameCtnMediaTrack
seq:
  - id: class_id
    type: u4
    valid:
      any-of: [0x03078000, 0x0307b000, 0x24061000, 0x24062000]
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to a track, which follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
      - id: node
        type: gbx_media_track
        if: |
          can_hold_node and (next_word == 0x03078000 or next_word == 0x0307b000 or
          next_word == 0x24061000 or next_word == 0x24062000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of a track, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x03078001: track_blocks
            0x03078002: keep_playing
            0x03078003: lock
            0x03078004: flags
            0x03078005: playback
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: |
          chunk_id >> 12 == 0x0307b or chunk_id >> 12 == 0x24061 or chunk_id >> 12 == 0x24062
            ? 0x03078000 + (chunk_id & 0xfff)
            : chunk_id
        doc: The chunk id in the numbering of TrackMania Forever and later.
  track_blocks:
    doc: Chunk 001.
    -webide-representation: '{name}'
    seq:
      - id: name
        type: gbx_common::text
      - id: list_version
        type: u4
        doc: 10 in every file seen.
      - id: num_blocks
        type: u4
      - id: blocks
        type: gbx_media_block::ref
        repeat: expr
        repeat-expr: num_blocks
      - id: unknown
        type: s4
        doc: Mostly -1. Some old maps hold the id of a block class here.
  keep_playing:
    doc: Chunk 002, up to TrackMania United.
    seq:
      - id: keeps_playing
        -orig-id: IsKeepPlaying
        type: u4
        doc: Whether the last block stays active after its end.
  lock:
    doc: Chunk 003, up to TrackMania United.
    seq:
      - id: is_read_only
        type: u4
  flags:
    doc: Chunk 004, of TrackMania Forever.
    seq:
      - id: keeps_playing
        -orig-id: IsKeepPlaying
        type: u4
        doc: Whether the last block stays active after its end.
      - id: is_read_only
        type: u4
  playback:
    doc: Chunk 005, from ManiaPlanet on.
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: keeps_playing
        -orig-id: IsKeepPlaying
        type: u4
        doc: Whether the last block stays active after its end.
      - id: is_read_only
        type: u4
      - id: is_cycling
        type: u4
      - id: cycle_start
        -orig-id: RepeatingSegmentStart
        type: f4
        if: version >= 1
        doc: Where the part that repeats begins, in seconds, or -1.
      - id: cycle_end
        -orig-id: RepeatingSegmentEnd
        type: f4
        if: version >= 1
        doc: Where it ends, in seconds, or -1.
