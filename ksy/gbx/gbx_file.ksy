meta:
  id: gbx_file
  title: GameBox file (Trackmania map)
  application: Trackmania
  file-extension: gbx
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_clip_file
    - gbx_common
    - gbx_ghost_file
    - gbx_header
    - gbx_map
    - gbx_replay
  endian: le
doc: |
  The container of Nadeo's GameBox engine, as used for the maps of TrackMania
  (2003) to Trackmania (2020) and of ShootMania: `.Challenge.Gbx` and `.Map.Gbx`.

  Nearly every map has its body compressed with LZO1X, which Kaitai Struct
  cannot undo, so it stays as bytes. `gbx_map` reads those bytes once they are
  decompressed. An uncompressed body is read in place.

  Replays, ghosts and clips have the same container, with `gbx_replay`,
  `gbx_ghost_file` and `gbx_clip_file` as their bodies. The body of an item or
  any other class stays as bytes.
doc-ref:
  - https://wiki.xaseco.org/w/index.php?oldid=266&title=GBX
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxRefTableReader.cs
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Serialization/GbxBodyReader.cs
-fast: true
seq:
  - id: header
    type: gbx_header
  - id: node_count
    type: u4
    doc: The highest node index in the file, plus one.
  - id: references
    type: reference_table(header.version)
  - id: uncompressed_size
    type: u4
    if: is_compressed
    doc: Bytes in the body once it is decompressed.
  - id: len_compressed_body
    type: u4
    if: is_compressed
  - id: compressed_body
    size: len_compressed_body
    if: is_compressed
    doc: One LZO1X stream.
  - id: body
    type: gbx_map
    if: not is_compressed and header.is_map
  - id: replay
    type: gbx_replay
    if: not is_compressed and header.is_replay
  - id: ghost
    type: gbx_ghost_file
    if: not is_compressed and header.is_ghost
  - id: clip
    type: gbx_clip_file
    if: not is_compressed and header.is_clip
  - id: other_body
    size-eos: true
    if: not is_compressed
      and not (header.is_map or header.is_replay or header.is_ghost or header.is_clip)
    doc: The uncompressed body of a file of any other class.
  - id: trailing
    size-eos: true
    doc: Empty in files that a game saved.
instances:
  is_compressed:
    value: header.body_compression == gbx_header::compression::compressed
types:
  reference_table:
    doc: The nodes that live outside this file. It is empty in every real map.
    -webide-representation: '{num_nodes:dec} external nodes'
    params:
      - id: version
        type: u2
    seq:
      - id: num_nodes
        type: u4
      - id: ancestor_level
        type: u4
        if: num_nodes > 0
        doc: How many folders above this file's folder the paths start.
      - id: num_folders
        type: u4
        if: num_nodes > 0
      - id: folders
        type: folder
        repeat: expr
        repeat-expr: num_folders
        if: num_nodes > 0
      - id: nodes
        type: external_node(version)
        repeat: expr
        repeat-expr: num_nodes
  folder:
    doc: A folder and those inside it.
    -webide-representation: '{name}'
    -unseen: true
    seq:
      - id: name
        type: gbx_common::text
      - id: num_folders
        type: u4
      - id: folders
        type: folder
        repeat: expr
        repeat-expr: num_folders
  external_node:
    doc: A node in another file, or among the game's built-in resources.
    -webide-representation: 'node {node_index:dec} {file_name}'
    -unseen: true
    params:
      - id: version
        type: u2
    seq:
      - id: flags
        type: u4
      - id: file_name
        type: gbx_common::text
        if: not is_resource
      - id: resource_index
        type: s4
        if: is_resource
      - id: node_index
        type: s4
        doc: The index by which the body refers to this node.
      - id: uses_file
        type: u4
        if: version >= 5
      - id: folder_index
        type: s4
        if: not is_resource
        doc: 0 is the folder where paths start. The others count from 1 in reading order.
    instances:
      is_resource:
        value: flags & 4 != 0
