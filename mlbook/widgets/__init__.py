"""Controls bound to figures. Each chapter has a module here, named after it."""
