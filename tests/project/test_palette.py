import re

import pytest

from programs import ROOT

BACKGROUNDS = ["paper", "near", "lit", "selected", "alarm", "area", "other-area", "third-area"]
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


def palette(style):
    css = (ROOT / "src/app/board/palette.css").read_text()
    return dict(re.findall(rf"^{re.escape(style)}swatch\.(\S+) {{ color: #(\w+);", css, re.M))


def tinted(paper, colour):
    pairs = zip(bytes.fromhex(paper), bytes.fromhex(colour))
    return bytes(round(0.8 * under + 0.2 * over) for under, over in pairs).hex()


@pytest.mark.parametrize("style", ["", ".dark ", ".contrast ", ".dark.contrast "])
def test_digits_stand_out_from_the_players_colours(style):
    colours = {**palette(""), **palette(style)}
    for colour in (colours[f"color-{number}"] for number in range(1, 7)):
        assert contrast(colours["on-color"], colour) >= 4.5
        assert min(contrast(colours[ink], tinted(colours["paper"], colour)) for ink in INKS) >= 4.5


@pytest.mark.parametrize("style, least", [
    ("", 4.5), (".dark ", 4.5), (".contrast ", 7), (".dark.contrast ", 7),
])
def test_text_stands_out_from_every_background(style, least):
    colours = palette(style)
    pairs = [(ink, paper) for ink in INKS for paper in BACKGROUNDS]
    pairs += [(mark, "paper") for mark in MARKS]
    assert [pair for pair in pairs if contrast(*(colours[name] for name in pair)) < least] == []
