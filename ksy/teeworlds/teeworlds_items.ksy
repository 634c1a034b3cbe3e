meta:
  id: teeworlds_items
  title: Teeworlds map items
  application:
    - Teeworlds
    - DDNet
  license: MIT
  ks-version: 0.11
  imports:
    - teeworlds_common
    - teeworlds_datafile
  endian: le
doc: |
  The items of a map other than layers and envelopes. A field whose name ends in
  `_block` is the number of a data block, and negative for none.
doc-ref:
  - https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
  - https://github.com/ddnet/ddnet/blob/28baa427/src/game/mapitems.h
  - https://github.com/ddnet/ddnet/blob/28baa427/src/game/mapitems_ex.h
types:
  version:
    doc: Marks a datafile as a map. The Teewars maps of 2007 lack it, and DDNet demands it.
    -fast: true
    seq:
      - id: version
        type: s4
        -default: 1
        doc: Always 1.
      - id: unknown_tail
        size-eos: true
  info:
    doc: Who made the map. The item is optional, and real texts exceed the editor's limits.
    -fast: true
    params:
      - id: blocks
        type: teeworlds_datafile::block[]
    seq:
      - id: version
        type: s4
        -default: 1
      - id: author_block
        type: s4
        -default: -1
      - id: map_version_block
        type: s4
        -default: -1
      - id: credits_block
        type: s4
        -default: -1
      - id: license_block
        type: s4
        -default: -1
      - id: settings_block
        type: s4
        if: _io.size - _io.pos >= 4
        doc: DDNet only.
      - id: unknown_tail
        size-eos: true
    instances:
      author:
        pos: 0
        type: teeworlds_common::text_block(blocks, author_block)
      map_version:
        pos: 0
        type: teeworlds_common::text_block(blocks, map_version_block)
      credits:
        pos: 0
        type: teeworlds_common::text_block(blocks, credits_block)
      license:
        pos: 0
        type: teeworlds_common::text_block(blocks, license_block)
      settings:
        io: blocks[settings_block].opened._io
        pos: 0
        size-eos: true
        if: _io.size >= 24 and settings_block >= 0
        doc: Server commands, each ended by a NUL.
  image:
    doc: A texture. An external one is looked up by name among the game's own files.
    -webide-representation: '{name} {width:dec}x{height:dec}'
    -fast: true
    params:
      - id: blocks
        type: teeworlds_datafile::block[]
    seq:
      - id: version
        type: s4
        -default: 1
      - id: width
        type: s4
        -default: 1024
        doc: In pixels, like `height`.
      - id: height
        type: s4
        -default: 1024
      - id: is_external
        type: s4
      - id: name_block
        type: s4
        -default: -1
        doc: The number of a data block, like every field that ends in `_block`.
      - id: pixels_block
        type: s4
        -default: -1
      - id: format
        type: s4
        enum: pixel_format
        if: version >= 2 and _io.size - _io.pos >= 4
        -default: 1
      - id: unknown_tail
        size-eos: true
    instances:
      name:
        pos: 0
        type: teeworlds_common::text_block(blocks, name_block)
        -webide-parse-mode: eager
      pixels:
        io: blocks[pixels_block].opened._io
        pos: 0
        size-eos: true
        if: is_external == 0
        doc: |
          Rows from the top, with a byte each for red, green, blue and, unless `format`
          says otherwise, alpha. One real map leaves alpha out without saying so.
  sound:
    doc: An Opus file. DDNet only.
    -webide-representation: '{name}'
    -fast: true
    params:
      - id: blocks
        type: teeworlds_datafile::block[]
    seq:
      - id: version
        type: s4
        -default: 1
      - id: is_external
        type: s4
        doc: Never set in practice, since the game has no map sounds of its own.
      - id: name_block
        type: s4
        -default: -1
      - id: data_block
        type: s4
        -default: -1
      - id: stated_size
        type: s4
        doc: Should be the size of the data. DDNet ignores it.
      - id: unknown_tail
        size-eos: true
    instances:
      name:
        pos: 0
        type: teeworlds_common::text_block(blocks, name_block)
        -webide-parse-mode: eager
      data:
        io: blocks[data_block].opened._io
        pos: 0
        size-eos: true
        if: is_external == 0
  group:
    doc: |
      Layers that scroll together. PTUM gives the names `#Zones`, `#Entities` and
      `#Generated` a meaning.
    -webide-representation: '{name}: {count:dec} layers'
    -fast: true
    seq:
      - id: version
        type: s4
        -default: 3
      - id: offset_x
        type: s4
      - id: offset_y
        type: s4
      - id: parallax_x
        type: s4
        -default: 100
        doc: Percent of the camera's movement.
      - id: parallax_y
        type: s4
        -default: 100
      - id: first
        type: s4
        doc: An index into the layers. Two groups can share a layer.
      - id: count
        type: s4
        doc: How many layers it has, from `first` on.
      - id: clip
        type: clip
        if: version >= 2 and _io.size - _io.pos >= 20
        -default: {}
      - id: name
        type: teeworlds_common::name
        if: version >= 3 and _io.size - _io.pos >= 12
        -default: {}
      - id: unknown_tail
        size-eos: true
  clip:
    doc: The rectangle outside which a group is not drawn, in world units.
    seq:
      - id: is_used
        type: s4
      - id: x
        type: s4
      - id: y
        type: s4
      - id: width
        type: s4
      - id: height
        type: s4
  uuid_type:
    doc: |
      Gives a meaning to the item type whose number is this item's id. DDNet hands out
      the numbers from 0xfffe downwards, so they differ from file to file.
    -webide-representation: '{kind}'
    -fast: true
    seq:
      - id: words
        type: u4
        repeat: expr
        repeat-expr: 4
        -default: [0x3ab4f84d, 0xd9cc3c78, 0xb5850d6c, 0xcdb2e25c]
        doc: Printed in order, in hexadecimal, these are the UUID. The default is that of the bezier handles.
      - id: unknown_tail
        size-eos: true
    instances:
      kind:
        value: >-
          words[0] == 0x3e1b2716 and words[1] == 0x178c3978 and words[2] == 0x9bd9b11a and words[3] == 0xe0410dd8
          ? kind::automapper
          : words[0] == 0x3ab4f84d and words[1] == 0xd9cc3c78 and words[2] == 0xb5850d6c and words[3] == 0xcdb2e25c
          ? kind::handles
          : words[0] == 0x4a26ca1f and words[1] == 0x64bd30e3 and words[2] == 0x907a707e and words[3] == 0xacd1f080
          ? kind::group_extension
          : kind::unknown
  automapper:
    doc: The editor's rules for choosing the tiles of one layer.
    -webide-representation: 'group {group:dec}, layer {layer:dec}'
    -fast: true
    seq:
      - id: reserved
        type: s4
        doc: Meant as a version, but leftover memory in many files.
      - id: group
        type: s4
        doc: An index into the groups.
      - id: layer
        type: s4
        doc: An index into the group's layers.
      - id: config
        type: s4
        doc: An index into the image's rule sets; negative for none.
      - id: seed
        type: s4
      - id: flags
        type: s4
        doc: Bit 0 applies the rules after every edit.
      - id: unknown_tail
        size-eos: true
  group_extension:
    doc: More fields for the group at the same position. DDNet no longer reads or writes it.
    doc-ref: https://github.com/ddnet/ddnet/commit/5d886d80f8
    -fast: true
    seq:
      - id: version
        type: s4
        -default: 1
      - id: parallax_zoom
        type: s4
        doc: Percent of the camera's zoom.
      - id: unknown_tail
        size-eos: true
enums:
  kind:
    -1: unknown
    0: version
    1: info
    2: image
    3: envelope
    4: group
    5: layer
    6: points
    7: sound
    0xffff: uuid_type
    0x10000:
      id: automapper
      doc: This and the later kinds are named by UUID. Their numbers are this spec's own.
    0x10001: handles
    0x10002: group_extension
  pixel_format:
    0: rgb
    1: rgba
