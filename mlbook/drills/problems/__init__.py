"""One module a chapter, named after its slug. Each `Drill` in it is found by itself."""
