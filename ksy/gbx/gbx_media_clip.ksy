meta:
  id: gbx_media_clip
  title: GameBox MediaTracker clip (CGameCtnMediaClip)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_media_common
    - gbx_media_track
  endian: le
doc: |
  A cutscene or in-game effect, such as a map's intro: tracks that play side by
  side on one timeline. TMUnlimiter attaches scripts to clips, but keeps them in
  its chunks of the map.
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaClip.chunkl
-webide-representation: '{chunks}'
-orig-id: CGameCtnMediaClip
seq:
  - id: class_id
    type: u4
    valid:
      any-of: [0x03079000, 0x24076000]
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: A reference to a clip, which follows only the first use of its index.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    seq:
      - id: index
        type: s4
        doc: -1 for none.
      - id: node
        type: gbx_media_clip
        if: can_hold_node and (next_word == 0x03079000 or next_word == 0x24076000)
    instances:
      can_hold_node:
        value: index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of a clip, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: key
          cases:
            0x03079002: track_list(true)
            0x03079003: track_list(false)
            0x03079004: scene
            0x03079005: track_list(false)
            0x03079007: local_player
            0x03079008: gbx_media_common::unknown_float
            0x03079009: unknown_text
            0x0307900a: leave_rule
            0x0307900b: gbx_media_common::unknown_integer
            0x0307900c: gbx_media_common::unknown_integer
            0x0307900d: clip_content
            _: skippable(key)
        if: chunk_id != 0xfacade01
    instances:
      key:
        value: 'chunk_id >> 12 == 0x24076 ? 0x03079000 + (chunk_id & 0xfff) : chunk_id'
        doc: The chunk id in the numbering of TrackMania Forever and later.
  skippable:
    doc: The rest of a chunk that has a size. One that is not listed stays as bytes.
    -webide-representation: '{body}'
    -role: skippable
    params:
      - id: key
        type: s4
    seq:
      - id: magic
        contents: PIKS
      - id: len_body
        type: u4
      - id: body
        size: len_body
        type:
          switch-on: key
          cases:
            0x0307900e: unknown_setting
  track_list:
    doc: Chunks 002, 003 and 005, the tracks and name up to ManiaPlanet 3.
    -webide-representation: '{name}'
    params:
      - id: has_flag
        type: bool
    seq:
      - id: list_version
        type: u4
        doc: 10 in every file seen.
      - id: num_tracks
        type: u4
      - id: tracks
        type: gbx_media_track::ref
        repeat: expr
        repeat-expr: num_tracks
      - id: name
        type: gbx_common::text
      - id: unknown
        type: u4
        if: has_flag
  scene:
    doc: Chunk 004, a 3D scene of the clip's own. Maps have none.
    seq:
      - id: layout
        -orig-id: Scene
        type: gbx_common::null_ref
  local_player:
    doc: Chunk 007.
    seq:
      - id: local_player_entity
        -orig-id: LocalPlayerClipEntIndex
        type: s4
        doc: The entity number that stands for the player's car, or -1.
  unknown_text:
    doc: Chunk 009. Chunk 00D took the string over.
    -webide-representation: '{unknown}'
    seq:
      - id: unknown
        type: gbx_common::text
  leave_rule:
    doc: Chunk 00A.
    seq:
      - id: stops_on_leave
        -orig-id: StopWhenLeave
        type: u4
        doc: Whether the clip ends when the player leaves its trigger.
  clip_content:
    doc: Chunk 00D, which replaces all earlier chunks from ManiaPlanet 4 on.
    -webide-representation: '{name}'
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: list_version
        type: u4
        doc: 10 in every file seen.
      - id: num_tracks
        type: u4
      - id: tracks
        type: gbx_media_track::ref
        repeat: expr
        repeat-expr: num_tracks
      - id: name
        type: gbx_common::text
      - id: stops_on_leave
        -orig-id: StopWhenLeave
        type: u4
        doc: Whether the clip ends when the player leaves its trigger.
      - id: unknown_1
        type: u4
      - id: stops_on_respawn
        -orig-id: StopWhenRespawn
        type: u4
      - id: unknown_2
        type: gbx_common::text
      - id: unknown_3
        type: f4
      - id: local_player_entity
        -orig-id: LocalPlayerClipEntIndex
        type: s4
        doc: The entity number that stands for the player's car, or -1.
  unknown_setting:
    doc: Chunk 00E, of Trackmania 2020.
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: unknown
        type: s4
