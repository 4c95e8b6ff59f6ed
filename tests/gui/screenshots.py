"""Takes the manual's pictures of the real window."""

import tempfile
from pathlib import Path

from programs import ROOT, lines
from window import Window

IMAGES = ROOT / "docs" / "images"


def show_a_wing(window: Window) -> None:
    window.wait_text("Expert")
    while "-Wing" not in window.text():
        window.keys("h")
    window.keys("h")
    window.wait_text("rule out")


def main() -> None:
    candidates = lines("generate", "--level", "expert", "--count", 20, "--seed", 1)
    puzzle = next(row[:81] for row in lines("rate", *candidates) if "\txy-wing\t" in row)
    with tempfile.TemporaryDirectory() as home:
        window = Window(Path(home), puzzle)
        show_a_wing(window)
        window.screenshot(IMAGES / "hint.png")
        window.close()


if __name__ == "__main__":
    main()
