import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def corpus():
    if "NINEFOLD_CORPUS" not in os.environ:
        pytest.skip("NINEFOLD_CORPUS does not name the folder of the public puzzle sets")
    return Path(os.environ["NINEFOLD_CORPUS"])


@pytest.fixture(scope="session")
def table(corpus):
    """Reads the rows of a tab-separated file, less its heading."""
    return lambda name: [row.split("\t") for row in (corpus / name).read_text().splitlines()[1:]]
