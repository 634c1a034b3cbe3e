"""The container, strings, nodes and chunks of a GBX file of any class."""
