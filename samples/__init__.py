"""Small files of our own, one per format, and the code that made them."""
