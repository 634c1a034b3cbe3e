"""`make bench`: mapksy beside its peers, on the same files in one run."""
