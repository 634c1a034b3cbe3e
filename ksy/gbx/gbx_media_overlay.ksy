meta:
  id: gbx_media_overlay
  title: GameBox MediaTracker overlay blocks
  application: Trackmania
  license: MIT
  ks-version: 0.11
  imports:
    - gbx_common
    - gbx_control_effect
    - gbx_control_list
    - gbx_media_common
  endian: le
doc: The chunks of the blocks that draw something over the scene.
doc-ref:
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockText.chunkl
  - https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockImage.chunkl
types:
  mesh:
    doc: Triangles, chunk 001, for both the 2D and the 3D class. Every key moves every vertex.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockTriangles.cs
    -webide-representation: '{num_triangles:dec} triangles'
    seq:
      - id: num_keys
        type: u4
      - id: keys
        type: mesh_key
        repeat: expr
        repeat-expr: num_keys
      - id: num_frames
        type: u4
        valid:
          max: num_keys
      - id: vertices_per_frame
        type: u4
        doc: The same as `num_vertex_colors`.
      - id: frames
        type: vertex_frame(vertices_per_frame)
        repeat: expr
        repeat-expr: num_frames
        doc: One for each key, in the same order.
      - id: num_vertex_colors
        type: u4
      - id: vertex_colors
        -orig-id: Vertices
        type: rgba
        repeat: expr
        repeat-expr: num_vertex_colors
      - id: num_triangles
        type: u4
      - id: triangles
        type: triangle
        repeat: expr
        repeat-expr: num_triangles
      - id: unknown
        size: 28
  mesh_key:
    doc: A keyframe of triangles. Its values are in `frames`.
    -webide-representation: '{time:dec} s'
    seq:
      - id: time
        type: f4
        doc: Seconds from the start of the clip.
  vertex_frame:
    doc: Where the vertices are at one key.
    -webide-representation: '{num_positions:dec} vertices'
    params:
      - id: num_positions
        type: u4
    seq:
      - id: positions
        type: gbx_common::vec3
        repeat: expr
        repeat-expr: num_positions
        doc: In metres for 3D triangles. For 2D triangles the screen is from -1 to 1.
  rgba:
    doc: A colour and its opacity. Each part is from 0 to 1.
    -webide-representation: '({red:dec}, {green:dec}, {blue:dec}, {alpha:dec})'
    seq:
      - id: red
        type: f4
      - id: green
        type: f4
      - id: blue
        type: f4
      - id: alpha
        type: f4
  triangle:
    doc: Three vertex numbers, counted from 0.
    -webide-representation: '({a:dec}, {b:dec}, {c:dec})'
    seq:
      - id: a
        type: u4
      - id: b
        type: u4
      - id: c
        type: u4
  user_interface:
    doc: User interface, chunk 000. Chunk 001 has the span alone.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockUi.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: controls
        -orig-id: UserInterface
        type: gbx_control_list::ref
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
  picture:
    doc: Image, chunk 000.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockImage.chunkl
    -webide-representation: '{file}'
    seq:
      - id: effect
        type: gbx_control_effect::ref
        doc: The keys that place the image.
      - id: file
        -orig-id: Image
        type: gbx_common::file_ref
  caption:
    doc: Text, chunk 001.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockText.chunkl
    -webide-representation: '{text}'
    seq:
      - id: text
        type: gbx_common::text
        doc: May hold `$` style codes.
      - id: effect
        type: gbx_control_effect::ref
        doc: The keys that place the text.
  caption_color:
    doc: Text, chunk 002.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockText.chunkl
    -webide-representation: '{color}'
    seq:
      - id: color
        type: gbx_media_common::rgb
  manialink_page:
    doc: Manialink, chunk 001. It shows a page of the game's own markup.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockManialink.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: url
        -orig-id: ManialinkUrl
        type: gbx_common::text
  game_interface:
    doc: Interface, chunk 000. It shows or hides the race display.
    doc-ref: https://github.com/BigBang1112/gbx-net/blob/975272fa/Src/GBX.NET/Engines/Game/CGameCtnMediaBlockInterface.chunkl
    -webide-representation: '{start_time:dec} to {end_time:dec} s'
    seq:
      - id: version
        type: u4
        -newest: 0
      - id: start_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: end_time
        type: f4
        doc: Seconds from the start of the clip.
      - id: shows_interface
        -orig-id: ShowInterface
        type: u4
      - id: manialink
        type: gbx_common::text
