"""The Chinese edition: its words are kept apart from the code and formulas it shares."""
