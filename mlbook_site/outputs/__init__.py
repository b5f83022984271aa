"""Turns a cell's outputs into HTML. The build and the page's Python both use it, so nothing jumps.

Standard library only.
"""

from mlbook_site.outputs.render import render_outputs

__all__ = ["render_outputs"]
