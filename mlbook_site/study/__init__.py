"""Interview practice: cards, drills and exercises in the pages, and the data that review needs."""
