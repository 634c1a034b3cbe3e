"""The model of a ghost, with its inputs and samples. Maps, replays and ghost files all hold ghosts."""
