"""Photographs every view in the styles named, or in all: gallery.py FOLDER [STYLE...]."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from driver import xdotool
from views import DIALOGS, PAGES, STYLES
from window import Window


def photograph(window: Window, path: Path) -> None:
    """Cuts the window out of the screen, so that menus and dialogs are in the picture."""
    time.sleep(0.8)
    place = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell",
                                                     window.id).splitlines())
    area = "{WIDTH}x{HEIGHT}+{X}+{Y}".format(**place)
    subprocess.run(["import", "-window", "root", "-crop", area, "+repage", path], check=True)


def tour(window: Window, folder: Path) -> None:
    for number, (name, show) in enumerate((PAGES | DIALOGS).items()):
        if name in DIALOGS:
            window.act("game")
        show(window)
        photograph(window, folder / f"{number:02}-{name}.png")
        if name in DIALOGS:
            window.keys("Escape")
            time.sleep(0.3)


def main() -> None:
    for style in sys.argv[2:] or STYLES:
        folder = Path(sys.argv[1], style)
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as home:
            window = STYLES[style].launch(Path(home))
            tour(window, folder)
            window.close()


if __name__ == "__main__":
    main()
