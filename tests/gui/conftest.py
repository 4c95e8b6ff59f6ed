import pytest

from programs import EXAMPLE
from window import Window


@pytest.fixture
def launch(tmp_path):
    """Starts the app. Every start within one test has the same home folder."""
    windows = []

    def start(*arguments, **env):
        windows.append(Window(tmp_path, *arguments, **env))
        return windows[-1]

    yield start
    for window in windows:
        window.close()


@pytest.fixture
def example(launch):
    window = launch(EXAMPLE)
    window.wait_digits(EXAMPLE)
    return window
