import os
from pathlib import Path

import pytest


@pytest.fixture
def outside() -> Path:
    """The folder of data that may be checked against but not shipped."""
    folder = os.environ.get("MLBOOK_DATA")
    if not folder:
        pytest.skip("needs data that is not shipped: set MLBOOK_DATA to its folder")
    return Path(folder)
