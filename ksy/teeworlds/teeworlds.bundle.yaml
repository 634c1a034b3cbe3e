-root: teeworlds_map
meta:
  tags: [game]
