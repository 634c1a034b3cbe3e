"""What the tools ask of the GBX files that are not maps. `mapksy._core.hooks` describes each module."""
