import re

import pytest

from programs import ROOT

BACKGROUNDS = ["paper", "near", "lit", "selected", "alarm", "area", "other-area"]
INKS = ["given", "entry", "solved", "note", "wrong"]
# A marked candidate is written in the paper's colour on one of these.
MARKS = ["cursor", "ring", "box"]


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    darker, lighter = sorted([luminance(first), luminance(second)])
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("style, least", [
    ("", 4.5), (".dark ", 4.5), (".contrast ", 7), (".dark.contrast ", 7),
])
def test_text_stands_out_from_every_background(style, least):
    css = (ROOT / "src/app/board/palette.css").read_text()
    colours = dict(re.findall(rf"^{re.escape(style)}swatch\.(\S+) {{ color: #(\w+);", css, re.M))
    pairs = [(ink, paper) for ink in INKS for paper in BACKGROUNDS]
    pairs += [(mark, "paper") for mark in MARKS]
    assert [pair for pair in pairs if contrast(*(colours[name] for name in pair)) < least] == []
