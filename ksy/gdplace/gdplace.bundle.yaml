-root: gdplace_objects
meta:
  tags: [game]
