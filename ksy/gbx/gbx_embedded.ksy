meta:
  id: gbx_embedded
  title: GameBox embedded objects
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
  endian: le
doc: 'The body of map chunk 054: the custom items and blocks that travel inside a map.'
doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnChallenge.cs
seq:
  - id: version
    type: u4
    -newest: 1
    doc: 1 in all known maps.
  - id: reserved
    type: u4
    doc: Always 0.
  - id: len_objects
    type: u4
  - id: objects
    size: len_objects
    type: objects(version)
types:
  objects:
    doc: The models, and the files that hold them.
    -string-table: new
    params:
      - id: version
        type: u4
    seq:
      - id: num_models
        type: u4
      - id: models
        -orig-id: ExpectedEmbeddedItemModels
        type: gbx_common::ident
        repeat: expr
        repeat-expr: num_models
        doc: The item and block models that the game expects to find in `zip`.
      - id: len_zip
        type: u4
      - id: zip
        -orig-id: EmbeddedZipData
        size: len_zip
        doc: A ZIP archive, or no bytes if nothing is embedded. An entry's name can be an absolute path.
      - id: num_textures
        type: u4
        if: version >= 1
      - id: textures
        type: gbx_common::text
        repeat: expr
        repeat-expr: num_textures
        if: version >= 1
        doc: Paths of the game's own textures, such as `\Valley\Media\Texture\Alpha_D.Texture.gbx`.
