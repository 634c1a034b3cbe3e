"""The model of a GBX map."""
