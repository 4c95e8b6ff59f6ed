import subprocess

import pytest

from programs import CLI, EXAMPLE, lines, run


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("per_page, paper, pages", [
    (1, "a4", 9), (2, "letter", 6), (4, "a4", 4), (6, "letter", 4),
])
def test_a_booklet_is_numbered_labelled_and_has_no_pictures(tmp_path, per_page, paper, pages):
    pdf = tmp_path / "booklet.pdf"
    puzzles = lines("generate", "--level", "hard", "--count", 6, "--seed", 1)
    assert lines("print", "--output", pdf, "--per-page", per_page, "--paper", paper, "--solutions",
                 EXAMPLE, *puzzles) == []
    text = output_of("pdftotext", "-layout", pdf, "-")
    assert text.count("\f") == pages and text.index("Easy 1.2") < text.index("Hard")
    assert "Puzzle 7" in text and "Solution 7" in text
    assert f"({paper})" in output_of("pdfinfo", pdf).lower()
    assert len(output_of("pdfimages", "-list", pdf).splitlines()) == 2


def test_a_file_that_cannot_be_written_is_named(tmp_path):
    done = run("print", "--output", tmp_path / "missing" / "a.pdf", EXAMPLE)
    assert done.returncode == 1 and "a.pdf" in done.stderr


def test_a_failed_write_leaves_the_old_file(tmp_path):
    pdf = tmp_path / "old.pdf"
    pdf.write_text("old")
    limited = 'trap "" XFSZ; ulimit -f 1; exec "$@"'
    done = subprocess.run(["bash", "-c", limited, "-", CLI, "print", "--output", pdf, EXAMPLE],
                          capture_output=True, text=True)
    assert done.returncode == 1 and "too large" in done.stderr
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("old.pdf", "old")]
