meta:
  id: gbx_item
  title: GameBox items (CGameCtnAnchoredObject)
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_waypoint
  endian: le
doc: |
  An item: an object that is placed freely, from ManiaPlanet on. The root is
  one item, and `items` is the map chunk that lists them.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnAnchoredObject.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs#L1466
-webide-representation: '{chunks}'
-orig-id: CGameCtnAnchoredObject
-fast: true
seq:
  - id: class_id
    type: u4
    valid: 0x03101000
  - id: chunks
    type: chunk
    repeat: until
    repeat-until: _.chunk_id == 0xfacade01
types:
  chunk:
    doc: One chunk of an item, or the terminator.
    -webide-representation: '{chunk_id:hex} {body}'
    seq:
      - id: chunk_id
        type: u4
      - id: body
        type:
          switch-on: chunk_id.as<s4>
          cases:
            0x03101002: item_placement
            _: skippable(chunk_id.as<s4>)
        if: chunk_id != 0xfacade01
  skippable:
    doc: A chunk with a size. One that is not known stays as bytes.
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
            0x03101004: unknown_004
            0x03101005: unknown_005
  item_placement:
    doc: Chunk 002. Lengths are in metres, with y up, and angles in radians.
    -webide-representation: '{model} ({x:dec}, {y:dec}, {z:dec})'
    seq:
      - id: version
        type: u4
        -newest: 8
      - id: model
        -orig-id: ItemModel
        type: gbx_common::opening_id
        doc: The name of one of the game's items, or the path of a custom one.
      - id: collection
        type: gbx_common::id
        doc: The environment of the model.
      - id: author
        type: gbx_common::id
        doc: The author of the model.
      - id: yaw
        type: f4
      - id: pitch
        type: f4
      - id: roll
        type: f4
      - id: cell_x
        -orig-id: BlockUnitCoord
        type: u1
        -default: 255
        doc: With `cell_y` and `cell_z`, the cell that the item belongs to. It can be 255 on each axis.
      - id: cell_y
        type: u1
        -default: 255
      - id: cell_z
        type: u1
        -default: 255
      - id: anchor
        -orig-id: AnchorTreeId
        type: gbx_common::id
      - id: x
        -orig-id: AbsolutePositionInMap
        type: f4
      - id: y
        type: f4
      - id: z
        type: f4
      - id: waypoint
        -orig-id: WaypointSpecialProperty
        type: gbx_waypoint::inline_ref
      - id: unknown_1
        type: s4
        if: version < 5
      - id: flags
        type: u2
        if: version >= 4
        doc: From version 7, bit 2 brings the skin.
      - id: pivot_x
        -orig-id: PivotPosition
        type: f4
        if: version >= 5
        doc: With `pivot_y` and `pivot_z`, the offset of the model from the point that it turns about.
      - id: pivot_y
        type: f4
        if: version >= 5
      - id: pivot_z
        type: f4
        if: version >= 5
      - id: scale
        type: f4
        if: version >= 6
        -default: 1
        doc: A factor. 1 is the model's own size.
      - id: skin
        -orig-id: PackDesc
        type: gbx_common::file_ref
        if: version >= 7 and flags & 4 != 0
      - id: unknown_2
        size: 24
        if: version >= 8
        -default: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0x80, 0xbf, 0, 0, 0x80, 0xbf, 0, 0, 0x80, 0xbf]
        doc: Two vectors of three floats, (0, 0, 0) and (-1, -1, -1) in every real item.
    instances:
      has_chunk_005:
        value: version >= 8
        doc: Whether the games write chunk 005 for such an item. They write 004 for all.
  unknown_004:
    doc: Chunk 004.
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: unknown
        type: s4
        -default: -1
  unknown_005:
    doc: Chunk 005.
    seq:
      - id: unknown
        size-eos: true
        -default: [1, 0, 0, 0, 4, 0, 0, 0, 0]
  items:
    doc: Map chunk 040.
    -webide-representation: '{content}'
    seq:
      - id: version
        type: s4
        -newest: 8
      - id: reserved
        type: u4
      - id: len_content
        type: u4
      - id: content
        size: len_content
        type: items_content(version)
    instances:
      item_version:
        value: 'version <= 2 ? 5 : version >= 5 ? 8 : version + 3'
        doc: The version that the items of such a chunk have in real maps.
  items_content:
    doc: |
      The inside of map chunk 040, where nodes have no index: the items, and
      what each is attached to, so that the editor can delete them together.

      An item can be snapped to a target, which is a block, another item or the
      ground. The `target_` lists are the columns of one table of targets, and
      `item_targets` gives each item's row. Every index counts from 0.
    -webide-representation: '{item_list}'
    -string-table: new
    params:
      - id: version
        type: s4
    seq:
      - id: list_version
        type: u4
        -default: 10
        doc: Always 10.
      - id: item_list
        type: item_list
      - id: num_stacks
        type: u4
        if: version >= 1 and version != 5 and version < 8
      - id: stacks
        type: stack
        repeat: expr
        repeat-expr: num_stacks
        if: version >= 1 and version != 5 and version < 8
      - id: num_target_blocks
        type: u4
        if: version >= 5
      - id: target_blocks
        type: s4
        repeat: expr
        repeat-expr: num_target_blocks
        if: version >= 5
        doc: |
          For each target, an index into the blocks of map chunk 01F, or -1 if it
          is an item. Any other negative value is the ground: in the one real map
          with such values, 0xff000000 plus `x * 64 + z` of a cell in a 64 by 64 grid.
      - id: num_old_target_groups
        type: u4
        if: version >= 5 and version < 7
      - id: old_target_groups
        type: s4
        repeat: expr
        repeat-expr: num_old_target_groups
        if: version >= 5 and version < 7
        doc: Where versions 5 and 6 keep `target_groups`.
      - id: num_target_items
        type: u4
        if: version >= 6
      - id: target_items
        type: s4
        repeat: expr
        repeat-expr: num_target_items
        if: version >= 6
        doc: For each target, an index into the items, or -1 if it is not an item.
      - id: num_target_groups
        type: u4
        if: version >= 7
      - id: target_groups
        type: s4
        repeat: expr
        repeat-expr: num_target_groups
        if: version >= 7
        doc: For each target, which group of snap points on the block or item it is. It indexes nothing in the map.
      - id: num_unknown_target_values
        type: u4
        if: version >= 5 and version != 6
      - id: unknown_target_values
        type: s4
        repeat: expr
        repeat-expr: num_unknown_target_values
        if: version >= 5 and version != 6
        doc: One for each target, and always -1.
      - id: num_item_targets
        type: u4
        if: version >= 5
      - id: item_targets
        type: s4
        repeat: expr
        repeat-expr: num_item_targets
        if: version >= 5
        doc: For each item, an index into the targets, or -1 if it is not snapped.
  item_list:
    doc: Items with their count.
    -webide-representation: '{num_items:dec} items'
    -columns: item_placement
    seq:
      - id: num_items
        type: u4
      - id: items
        -orig-id: AnchoredObjects
        type: gbx_item
        repeat: expr
        repeat-expr: num_items
  stack:
    doc: One item that was placed on another. Both fields are indices into the items.
    -webide-representation: 'item {item:dec} on item {support:dec}'
    seq:
      - id: support
        type: s4
      - id: item
        type: s4
