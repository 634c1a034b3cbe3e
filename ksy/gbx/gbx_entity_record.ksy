meta:
  id: gbx_entity_record
  title: GameBox entity recording (CPlugEntRecordData)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_media_common
    - gbx_vehicle_state
  endian: le
doc: |
  The recorded states of cars and characters in Shootmania and Trackmania 2020,
  for a ghost or a MediaTracker entity block. It is decoded on use. Only the
  states of cars have a published layout.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugEntRecordData.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Plug/CPlugEntRecordData.cs
-orig-id: CPlugEntRecordData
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
      - id: compressed_end
        type: gbx_common::place(_io.pos.as<s4>)
    instances:
      has_columns:
        value: version >= 11
      inflated:
        pos: compressed_end.offset - compressed.len_data
        size: compressed.len_data
        process: zlib
        type: recording(version)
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
    instances:
      is_vehicle:
        value: state_class_id == 0x0a018000
  notice_type:
    doc: A kind of one-off event.
    -webide-representation: '{state_class_id:hex}'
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
  recording:
    doc: The inflated recording, from version 5 on.
    -written: false
    params:
      - id: version
        type: u4
    seq:
      - id: head
        type: recording_head(version)
      - id: entities
        -orig-id: EntList
        type: recorded_entity(version)
        repeat: until
        repeat-until: _.tail.has_next == 0
        if: head.has_entities != 0
      - id: notices
        -orig-id: BulkNoticeList
        type: notice
        repeat: until
        repeat-until: _.is_present == 0
      - id: num_modules
        type: u4
        if: version >= 8
      - id: modules
        -orig-id: CustomModulesDeltaLists
        type: module_record(version)
        repeat: expr
        repeat-expr: 'version >= 8 ? num_modules.as<s4> : 1'
        if: version >= 7
  recording_head:
    doc: The span of a recording, and the kinds of things in it.
    params:
      - id: version
        type: u4
    seq:
      - id: start_time
        type: s4
        doc: In milliseconds.
      - id: end_time
        type: s4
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
      - id: notice_types
        -orig-id: NoticeRecordDescs
        type: notice_type(version)
        repeat: expr
        repeat-expr: num_notice_types
      - id: has_entities
        type: u1
  recorded_entity:
    doc: One recorded thing, from version 5 on.
    -webide-representation: '{head}'
    -written: false
    params:
      - id: version
        type: u4
    seq:
      - id: head
        type: entity_head(version)
      - id: states
        type: timed_state(is_vehicle)
        repeat: until
        repeat-until: _.is_present == 0
        if: version <= 10
      - id: columns
        type: state_columns
        if: version >= 11
      - id: tail
        type: entity_tail
    instances:
      is_vehicle:
        value: _parent.head.entity_types[head.type_index].is_vehicle
  entity_head:
    doc: What an entity is, and when it exists.
    -webide-representation: 'type {type_index:dec}, {start_time:dec} to {end_time:dec} ms'
    params:
      - id: version
        type: u4
    seq:
      - id: type_index
        -orig-id: Type
        type: u4
        doc: Its place in `entity_types`.
      - id: entity_id
        type: u4
      - id: start_time
        type: s4
        doc: In milliseconds.
      - id: end_time
        type: s4
        doc: In milliseconds.
      - id: unknown
        type: u4
        if: version >= 6
  timed_state:
    doc: An entity's state at one time up to version 10, or the end of the list.
    -webide-representation: '{vehicle}'
    -written: false
    params:
      - id: is_vehicle
        type: bool
    seq:
      - id: is_present
        type: u1
      - id: stamp
        type: state_stamp
        if: is_present != 0
      - id: vehicle
        size: stamp.state_size
        type: gbx_vehicle_state::visible_state
        if: is_present != 0 and is_vehicle and stamp.state_size > 0
      - id: other
        size: stamp.state_size
        if: is_present != 0 and not is_vehicle
  state_stamp:
    doc: The time and size of a state.
    -webide-representation: '{time:dec} ms'
    -dtype: true
    seq:
      - id: time
        type: s4
        doc: Milliseconds from the start.
      - id: state_size
        type: u4
        doc: In bytes.
  state_columns:
    doc: An entity's states from version 11 on, stored byte by byte so that they compress well.
    -webide-representation: '{state_count:dec} states'
    seq:
      - id: state_count
        type: u4
      - id: state_size
        type: u4
        if: state_count > 0
        doc: In bytes.
      - id: time_steps
        size: state_count * 4
        if: state_count > 0
        doc: 'An `s4` for each state: the milliseconds since the one before, or since the start.'
      - id: differences
        size: state_count.as<s4>
        repeat: expr
        repeat-expr: state_size.as<s4>
        if: state_count > 0
        doc: |
          Entry i has byte i of every state, each as the difference to that of the state before,
          modulo 256. Summed up, a car's state is a `gbx_vehicle_state::visible_state`.
  entity_tail:
    doc: What follows an entity's states.
    seq:
      - id: has_next
        type: u1
        doc: Whether another entity follows this one's `events`.
      - id: events
        -orig-id: Samples2
        type: entity_event
        repeat: until
        repeat-until: _.is_present == 0
  module_record:
    doc: The states of a part of a game mode's interface.
    -webide-representation: 'module'
    params:
      - id: version
        type: u4
    seq:
      - id: states
        type: module_state(version)
        repeat: until
        repeat-until: _.is_present == 0
      - id: period
        type: s4
        if: version >= 10
  module_state:
    doc: One state of a module, or the end of the list.
    -webide-representation: '{state}'
    params:
      - id: version
        type: u4
    seq:
      - id: is_present
        type: u1
      - id: unknown_1
        type: s4
        if: is_present != 0
      - id: state
        -orig-id: Data
        type: gbx_common::blob
        if: is_present != 0
      - id: unknown_2
        type: gbx_common::blob
        if: is_present != 0 and version >= 9
