"""The blocks and items of a map. An element is either of them."""
