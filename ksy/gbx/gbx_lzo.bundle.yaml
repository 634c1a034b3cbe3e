-base: gbx
-steps: [decompress_body]
meta:
  title: GameBox file (Trackmania), with LZO
doc: |
  A GameBox file as the games save it: `gbx.ksy`, for a body that is compressed
  or not. The Web IDE cannot run this spec.

  A program has to supply the custom process `lzo`. Its constructor takes the
  size of the result, and its `decode` undoes one LZO1X stream.

  For a map, `blocks`, `baked_blocks` and `items` give each name as text, with
  its place. The body is read when it is first used.
seq:
  - id: compressed_body
    process: lzo(uncompressed_size)
    type: body_stream
  - id: stored_body
    size-eos: true
    type: body_stream
    if: not is_compressed
instances:
  opened_body:
    value: 'is_compressed ? compressed_body : stored_body'
    doc: The body is read through `opened_body._io`.
types:
  map_parts:
    instances:
      has_body:
        value: _root.header.is_map
  body_stream:
    doc: Reads nothing, and only lends its stream.
