meta:
  id: gbx_entity_record
  title: GameBox entity recording (CPlugEntRecordData)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_media_common
  endian: le
doc: |
  The recorded states of cars and characters in Shootmania and Trackmania 2020,
  for a ghost or a MediaTracker entity block. The states themselves stay as
  bytes.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugEntRecordData.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugEntRecordData.cs
-orig-id: CPlugEntRecordData
-fast: false
seq:
  - id: class_id
    type: u4
    valid: 0x0911f000
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  ref:
    doc: |
      A reference to an entity recording, which follows only the first use of
      its index. Inside a wrapped chunk there is no index, only the node or -1.
    -webide-representation: 'node {index:dec} {node}'
    -role: node-ref
    params:
      - id: has_index
        type: bool
    seq:
      - id: index
        type: s4
        if: has_index or first_word == 0xffffffff
        doc: -1 for none.
      - id: node
        type: gbx_entity_record
        if: |
          has_index
            ? can_hold_node and next_word == 0x0911f000
            : first_word != 0xffffffff
    instances:
      first_word:
        pos: _io.pos
        type: u4
        if: not has_index
      can_hold_node:
        value: has_index and index >= 0 and _io.size - _io.pos >= 4
      next_word:
        pos: _io.pos
        type: u4
        if: can_hold_node
  chunk:
    doc: One chunk of an entity recording, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x0911f000: content
            _: gbx_common::skipped
        if: chunk_id != 0xfacade01
  content:
    doc: Chunk 000. Real files have versions 10 and 11.
    seq:
      - id: version
        type: u4
        -newest: 11
      - id: plain
        type: timeline(version)
        if: version <= 4
      - id: compressed
        type: gbx_media_common::zlib_data
        if: version >= 5
  timeline:
    doc: The recording up to version 4, where it is not compressed, and so has no size.
    -unseen: true
    params:
      - id: version
        type: u4
    seq:
      - id: start_time
        type: s4
        if: version >= 1
        doc: In milliseconds.
      - id: end_time
        type: s4
        if: version >= 1
        doc: In milliseconds.
      - id: num_entity_types
        type: u4
      - id: entity_types
        -orig-id: EntRecordDescs
        type: entity_type
        repeat: expr
        repeat-expr: num_entity_types
      - id: num_notice_types
        type: u4
        if: version >= 2
      - id: notice_types
        -orig-id: NoticeRecordDescs
        type: notice_type(version)
        repeat: expr
        repeat-expr: num_notice_types
        if: version >= 2
      - id: has_entities
        type: u1
      - id: entities
        -orig-id: EntList
        type: entity(version)
        repeat: until
        repeat-until: _.has_next == 0
        if: has_entities != 0
      - id: notices
        -orig-id: BulkNoticeList
        type: notice
        repeat: until
        repeat-until: _.is_present == 0
        if: version >= 3
  entity_type:
    doc: A kind of thing that is recorded.
    -webide-representation: '{state_class_id:hex}'
    -unseen: true
    seq:
      - id: state_class_id
        -orig-id: ClassId
        type: u4
        doc: The class that gives the samples their layout.
      - id: unknown_1
        type: s4
        repeat: expr
        repeat-expr: 3
      - id: unknown_2
        type: gbx_common::blob
      - id: unknown_3
        type: s4
  notice_type:
    doc: A kind of one-off event.
    -webide-representation: '{state_class_id:hex}'
    -unseen: true
    params:
      - id: version
        type: u4
    seq:
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 2
      - id: state_class_id
        -orig-id: ClassId
        type: u4
        if: version >= 4
  entity:
    doc: One recorded thing.
    -webide-representation: 'type {type_index:dec}'
    -unseen: true
    params:
      - id: version
        type: u4
    seq:
      - id: type_index
        -orig-id: Type
        type: u4
        doc: Its place in `entity_types`.
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 3
      - id: samples
        type: sample
        repeat: until
        repeat-until: _.is_present == 0
      - id: has_next
        type: u1
        doc: Whether another entity follows this one's `events`.
      - id: events
        -orig-id: Samples2
        type: entity_event
        repeat: until
        repeat-until: _.is_present == 0
        if: version >= 2
  sample:
    doc: An entity's state at one time, or the end of the list.
    -webide-representation: '{time:dec} ms'
    -unseen: true
    seq:
      - id: is_present
        type: u1
      - id: time
        type: s4
        if: is_present != 0
        doc: In milliseconds.
      - id: state
        -orig-id: Data
        type: gbx_common::blob
        if: is_present != 0
  entity_event:
    doc: A one-off event of an entity, or the end of the list.
    -webide-representation: '{time:dec} ms'
    -unseen: true
    seq:
      - id: is_present
        type: u1
      - id: type_index
        -orig-id: Type
        type: u4
        if: is_present != 0
      - id: time
        type: s4
        if: is_present != 0
        doc: In milliseconds.
      - id: state
        -orig-id: Data
        type: gbx_common::blob
        if: is_present != 0
  notice:
    doc: A one-off event of no entity, or the end of the list.
    -webide-representation: '{state}'
    -unseen: true
    seq:
      - id: is_present
        type: u1
      - id: unknown
        type: s4
        repeat: expr
        repeat-expr: 2
        if: is_present != 0
      - id: state
        -orig-id: Data
        type: gbx_common::blob
        if: is_present != 0
