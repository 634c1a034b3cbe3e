meta:
  id: teeworlds_common
  title: Teeworlds map values
  application:
    - Teeworlds
    - DDNet
  license: MIT
  ks-version: 0.11
  imports:
    - teeworlds_datafile
  endian: le
doc: The names, texts, points and colours that the items of a map share.
doc-ref: https://github.com/heinrich5991/libtw2/blob/9ef70df5/doc/map.md
types:
  name:
    doc: |
      Up to 11 bytes of text in three integers: each holds four bytes, the first in
      its top bits, with 128 added to each. The twelfth byte counts as NUL, whatever
      it is. Editors cut a longer name silently, even inside a UTF-8 character.
    -webide-representation: '{text}'
    seq:
      - id: packed
        size: 12
        -default: [128, 128, 128, 128, 128, 128, 128, 128, 0, 128, 128, 128]
    instances:
      letters:
        pos: 0
        type: letter((packed[_index ^ 3] & 0xff) ^ 128)
        repeat: expr
        repeat-expr: 11
      text:
        value: >-
          letters[0].text + letters[1].text + letters[2].text + letters[3].text + letters[4].text
          + letters[5].text + letters[6].text + letters[7].text + letters[8].text + letters[9].text
          + letters[10].text
        doc: For display. The name is the codes of `letters` up to the first 0, as UTF-8.
  long_name:
    doc: Up to 31 bytes of text in eight integers, packed like `name`.
    -webide-representation: '{text}'
    seq:
      - id: packed
        size: 32
        -default: [128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128,
          128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 128, 0, 128, 128, 128]
    instances:
      letters:
        pos: 0
        type: letter((packed[_index ^ 3] & 0xff) ^ 128)
        repeat: expr
        repeat-expr: 31
      text:
        value: >-
          letters[0].text + letters[1].text + letters[2].text + letters[3].text + letters[4].text
          + letters[5].text + letters[6].text + letters[7].text + letters[8].text + letters[9].text
          + letters[10].text + letters[11].text + letters[12].text + letters[13].text + letters[14].text
          + letters[15].text + letters[16].text + letters[17].text + letters[18].text + letters[19].text
          + letters[20].text + letters[21].text + letters[22].text + letters[23].text + letters[24].text
          + letters[25].text + letters[26].text + letters[27].text + letters[28].text + letters[29].text
          + letters[30].text
        doc: For display. The name is the codes of `letters` up to the first 0, as UTF-8.
  letter:
    doc: A byte of a name.
    -webide-representation: '{text}'
    params:
      - id: code
        type: s4
    instances:
      text:
        value: >-
          code == 0 ? "" : code < 32 or code > 126 ? "?" :
          " !\u0022#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\u005c]^_`abcdefghijklmnopqrstuvwxyz{|}~"
          .substring(code - 32, code - 31)
  text_block:
    doc: A data block of text that ends in a NUL. It is meant to be UTF-8.
    -webide-representation: '{content}'
    params:
      - id: blocks
        type: teeworlds_datafile::block[]
      - id: number
        type: s4
    instances:
      content:
        value: blocks[number].data.to_s("UTF-8")
        if: number >= 0 and number < blocks.size and blocks[number].may_be_text
  fixed_point:
    doc: Two numbers with 10 fraction bits; divide by 1024. A tile is 32 units, and y grows downwards.
    -webide-representation: '({x:dec}, {y:dec}) / 1024'
    seq:
      - id: x
        type: s4
      - id: y
        type: s4
  color:
    doc: Each channel is 0 to 255.
    -webide-representation: 'rgba({r:dec}, {g:dec}, {b:dec}, {a:dec})'
    seq:
      - id: r
        type: s4
        -default: 255
      - id: g
        type: s4
        -default: 255
      - id: b
        type: s4
        -default: 255
      - id: a
        type: s4
        -default: 255
