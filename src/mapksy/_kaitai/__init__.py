"""What generated code imports, and work on any tree: streams, packing, tracing."""
