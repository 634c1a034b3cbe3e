meta:
  id: gbx_map_other
  title: GameBox map chunks that are obsolete or not understood
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: The small chunks of a map's body whose layout is known, but not their use.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L1822
types:
  unknown_016:
    doc: Chunk 016.
    seq:
      - id: unknown
        type: u4
        doc: Uninitialised memory in real maps.
  replay:
    doc: 'Chunks 01A, 01D and 01E: a slot that seems to be meant for a replay.'
    -unseen: true
    seq:
      - id: replay
        type: gbx_common::null_ref
  unknown_01b:
    doc: Chunk 01B.
    -orig-id: OldIgs
    -unseen: true
    seq:
      - id: count
        type: u4
        valid: 0
        doc: The length of a list whose elements have no known layout.
  unknown_022:
    doc: Chunk 022.
    seq:
      - id: unknown
        type: s4
        -default: 1
  card_events:
    doc: Chunk 038. It is empty in every real map, but would add to the string table.
    -webide-representation: '{num_events:dec} events'
    seq:
      - id: num_events
        type: u4
      - id: events
        -orig-id: ChallengeCardEventIds
        type: gbx_common::card_event(false)
        repeat: expr
        repeat-expr: num_events
  unknown_047:
    doc: Chunk 047.
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: unknown
        type: gbx_common::text
  unknown_04f:
    doc: Chunk 04F.
    seq:
      - id: version
        type: u4
        -newest: 3
      - id: reserved
        type: u4
        if: version < 2
      - id: unknown_1
        type: gbx_common::blob
        if: version < 2
        doc: Wrapped nodes, of the classes 0x090DF000 and 0x09100000 in real maps.
      - id: unknown_2
        type: u4
        if: version == 2
      - id: unknown_3
        type: u1
        if: version >= 3
  sub_maps:
    doc: Chunk 058.
    -orig-id: SubMapsInfos
    seq:
      - id: version
        type: u4
        -newest: 1
      - id: count
        type: u4
        valid: 0
        doc: The length of a list whose elements have no known layout.
  unknown_05a:
    doc: Chunk 05A.
    seq:
      - id: unknown_1
        type: s4
      - id: unknown_2
        type: s4
