"""GD Place histories."""
