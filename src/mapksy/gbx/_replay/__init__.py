"""The GBX files that are not maps: replays, ghost files, clip files and other objects. All are read-only."""
