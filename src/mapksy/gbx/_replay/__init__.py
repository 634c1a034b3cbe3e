"""A module for each root class but the map. All are read-only."""
