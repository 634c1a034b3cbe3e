"""What all formats share. Nothing here is public unless `mapksy` exports it."""
