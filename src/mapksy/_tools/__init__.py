"""What the commands do, as a library. Tools reach a format only through its hooks."""
