-base: gbx
-steps: [fill_replay_map]
meta:
  title: GameBox file (Trackmania), with LZO
doc: |
  A GameBox file as the games save it. This is `gbx.ksy`, for a body that is
  compressed or not.

  A program has to supply the custom process `lzo`. Its constructor takes the
  size of the result, and its `decode` decompresses one LZO1X stream. The Web IDE
  takes this class from `localStorage.userTypes`.

  A map has `blocks`, `baked_blocks` and `items`, with their names as text. A
  replay, a ghost file or a clip has `ghosts`, and a replay also has `map`. The
  body is parsed when it is first used.
seq:
  - id: compressed_body
    process: lzo(uncompressed_size)
    type: body_stream
instances:
  needs_unpacking: null
  can_read_body:
    value: true
  opened_body:
    value: 'is_compressed ? compressed_body : stored_body'
types:
  replay_map:
    -webide-representation: a map file
