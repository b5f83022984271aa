"""One module for each subcommand of `mlbook`."""
