"""The book and its cheat sheet as PDFs, printed by Chromium from the built pages."""
