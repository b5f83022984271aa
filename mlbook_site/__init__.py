"""Turns the chapters into a site: the command, directives, exports and in-page Python."""
