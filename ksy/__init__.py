"""The Kaitai Struct specs, a folder per game. This file lets `importlib.resources` find them."""
