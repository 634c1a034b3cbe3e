-root: celaria_ecmap
meta:
  tags: [game]
