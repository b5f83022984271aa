"""What `mlbook serve` runs: a loopback server, and a watch on the source."""
