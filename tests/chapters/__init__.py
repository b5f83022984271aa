"""One module a chapter, named after its slug, with what the tests need to know about it.

docs/exercises.md says what it holds for the chapter's exercises and drills.
"""

from importlib import import_module
from pathlib import Path

from mlbook_site.source.book import Book

SLUGS = [chapter.slug for chapter in Book(Path(__file__).parents[2]).chapters]


def kept_for(slug):
    return import_module(f"{__name__}.{slug.replace('-', '_')}")
