"""The library against its peers: `python -m benchmarks.library`."""
