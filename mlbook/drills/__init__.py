"""Problems to work by hand, with fresh small numbers each time."""

from mlbook.drills.catalogue import all_drills, drills_of, texts
from mlbook.drills.drill import Answer, Drill, Problem

__all__ = ["Answer", "Drill", "Problem", "all_drills", "drills_of", "texts"]
