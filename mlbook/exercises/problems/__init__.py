"""One module a chapter, named after its slug. Each `Exercise` in it is found by itself."""
