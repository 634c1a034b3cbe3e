"""Replays, clip files, and the header of any other GBX file. All are read-only."""
