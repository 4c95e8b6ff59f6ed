import subprocess

import pytest

from candidates import TITLE, candidates_only, titled_save
from programs import EXAMPLE, EXAMPLE_SOLUTION, lines, run

PUZZLE = candidates_only()


@pytest.mark.parametrize("form", [None, "pencil-marks", "hodoku", "ninefold"])
def test_every_command_takes_the_candidates_as_the_puzzle(form):
    text = "\n".join(lines("convert", "--format", form, PUZZLE)) if form else PUZZLE
    assert lines("check", stdin=text) == ["unique"]
    assert lines("count", stdin=text) == ["1"]
    assert lines("solve", stdin=text) == [EXAMPLE_SOLUTION]
    assert lines("rate", stdin=text) == lines("rate", PUZZLE)
    assert len(lines("explain", stdin=text)) > 81


@pytest.mark.parametrize("form", ["line", "sdk", "ipuz", "opensudoku"])
def test_a_format_that_loses_the_candidates_says_so(form):
    done = run("convert", "--format", form, PUZZLE)
    assert done.returncode == 0 and "loses the candidates" in done.stderr


@pytest.mark.parametrize("form", ["pencil-marks", "hodoku", "ninefold"])
def test_a_format_that_mixes_progress_into_the_candidates_says_so(form):
    start = titled_save(PUZZLE)
    played = start.replace("position 0", "move r1c1,d9\nposition 1")
    assert run("convert", "--format", form, PUZZLE).stderr == ""
    assert run("convert", "--format", form, stdin=start).stderr == ""
    done = run("convert", "--format", form, stdin=played)
    assert done.returncode == 0 and ("mixes your progress" in done.stderr) == (form != "ninefold")


def test_candidates_are_only_notes_where_the_givens_decide():
    marks = "\n".join(lines("convert", "--format", "pencil-marks", EXAMPLE))
    assert lines("convert", "--format", "ninefold", stdin=marks)[0] == "ninefold-game 1"
    assert run("convert", stdin=marks).stderr == ""


def test_candidates_and_credits_are_printed(tmp_path):
    saves = titled_save(PUZZLE) + titled_save(EXAMPLE, "Long " * 40)
    lines("print", "--output", tmp_path / "a.pdf", stdin=saves)
    text = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], text=True)
    assert TITLE in text and "By Ann" in text and "Unrated" not in text
    assert sum(map(str.isdigit, text)) > sum(map(str.isdigit, PUZZLE))
