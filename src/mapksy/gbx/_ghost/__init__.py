"""A ghost, which maps and replays can both hold, with its inputs and samples."""
