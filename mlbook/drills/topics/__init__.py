"""One module a topic. Each `Drill` in it is found by itself."""
