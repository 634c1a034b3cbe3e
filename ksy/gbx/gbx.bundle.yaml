-root: gbx_file
meta:
  tags: [game]
