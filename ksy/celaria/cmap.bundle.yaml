-root: celaria_cmap
meta:
  tags: [game]
instances:
  name_text:
    value: name.to_s("UTF-8")
