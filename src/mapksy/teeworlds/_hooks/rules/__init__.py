"""Each rule takes a `Saved` map and yields its faults."""
