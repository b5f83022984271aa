"""The book in other forms than its pages."""
