import os
import subprocess
from pathlib import Path

import pytest

from driver import wait_for
from programs import APPLICATION_ID, EXAMPLE, EXAMPLE_SOLUTION
from window import environment

SOCKET = "wayland-ninefold"


@pytest.fixture
def compositor(tmp_path):
    """With no panel and a maximised window, places in the window are places on the screen."""
    config = tmp_path / "weston.ini"
    config.write_text("[shell]\npanel-position=none\nstartup-animation=none\n")
    subprocess.run(["gsettings", "set", APPLICATION_ID, "window-maximized", "true"],
                   env=environment(tmp_path), check=True)
    weston = subprocess.Popen(
        ["weston", "--backend=headless-backend.so", "--use-pixman", "--debug",
         f"--config={config}", f"--socket={SOCKET}", "--width=940", "--height=690"],
        stderr=subprocess.DEVNULL)
    wait_for(Path(os.environ["XDG_RUNTIME_DIR"], SOCKET).exists)
    yield {"WAYLAND_DISPLAY": SOCKET, "GDK_BACKEND": "wayland", "DISPLAY": ""}
    weston.terminate()
    weston.wait()


def count_inked_cells(window, folder):
    """How many cells have something dark on white in the middle, on the compositor's screen."""
    subprocess.run(["weston-screenshooter"], env=window.env, cwd=folder, check=True)
    [shot] = folder.glob("wayland-screenshot*.png")
    grey = subprocess.check_output(["convert", shot, "-depth", "8", "gray:-"])
    shot.unlink()
    inked = 0
    for x, y, width, height in map(window.extents, window.cells):
        rows = range(y + height // 4, y + height * 3 // 4)
        middle = b"".join(grey[940 * row + x + width // 4:][:width // 2] for row in rows)
        inked += min(middle, default=255) < 160 and max(middle, default=0) > 240
    return inked


def test_it_starts_and_draws(compositor, launch, tmp_path):
    window = launch(EXAMPLE, **compositor)
    window.wait_digits(EXAMPLE)
    wait_for(lambda: count_inked_cells(window, tmp_path) == 81 - EXAMPLE.count("."))
    window.press("Solve")
    window.wait_digits(EXAMPLE_SOLUTION)
    wait_for(lambda: count_inked_cells(window, tmp_path) == 81)
