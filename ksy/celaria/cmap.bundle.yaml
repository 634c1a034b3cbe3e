-root: celaria_cmap
meta:
  tags: [game]
