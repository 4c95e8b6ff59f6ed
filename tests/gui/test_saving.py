import resource
import subprocess
import time

import pytest

from driver import wait_for
from programs import AMBIGUOUS, APP, EXAMPLE


def test_a_killed_game_returns_with_its_clock_and_history(example, launch):
    example.keys("Right", "6", "Right", "ctrl+4", "Right", "3", "ctrl+z")
    example.wait_text("0:03")
    time.sleep(0.2)
    example.kill()

    window = launch()
    window.wait_digits("6" + EXAMPLE[1:])
    assert int(window.wait_text(r"0:(\d\d)")[1]) >= 3
    assert window.cell(1) == "empty, notes 4"
    window.act("redo")
    window.wait_cell(2, "3")
    window.keys("ctrl+z", "ctrl+z", "ctrl+z")
    window.wait_digits(EXAMPLE)


def test_new_game_keeps_the_old_file_and_the_level(example, launch):
    example.act("new-game", "hard")
    example.wait_text("Hard, rated")
    example.close()
    assert len(example.saves()) == 2

    window = launch()
    resumed = window.wait_game()
    window.click("New Game")
    window.wait_game(other_than=resumed)
    window.wait_text("Hard, rated")


@pytest.mark.parametrize("contents, message, suffix", [
    ("", "set aside", ".damaged"), ("ninefold-game 1\ngiv", "set aside", ".damaged"),
    ("ninefold-game 7\n", "newer version", ""),
])
def test_an_unreadable_save_is_kept_and_explained(example, launch, contents, message, suffix):
    example.close()
    [save] = example.saves()
    save.write_text(contents)
    window = launch()
    window.wait_game(other_than=EXAMPLE)
    window.wait_text(message)
    window.close()
    assert save.with_name(save.name + suffix).read_text() == contents


def test_a_failed_write_is_shown_and_retried(launch, tmp_path):
    obstacle = tmp_path / "data" / "ninefold"
    obstacle.parent.mkdir()
    obstacle.touch()
    window = launch(EXAMPLE)
    window.wait_text("not being saved")
    window.keys("Right", "6", "ctrl+q")
    window.wait_text("Close Without Saving")
    window.keys("Escape")
    obstacle.unlink()
    wait_for(window.saves)
    window.wait_no_text("not being saved")
    assert "r1c1,d6" in window.saves()[0].read_text()


def test_a_full_disk_overwrites_nothing(example):
    example.keys("Right", "6")
    wait_for(lambda: "d6" in "".join(save.read_text() for save in example.saves()))
    saved = example.saves()[0].read_text()
    resource.prlimit(example.process.pid, resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))
    example.keys("4")
    example.wait_text("not being saved")
    assert example.saves()[0].read_text() == saved
    resource.prlimit(example.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    example.wait_no_text("not being saved")
    assert "d4" in example.saves()[0].read_text()


def test_a_second_launch_opens_its_puzzle_in_the_first(example):
    subprocess.run([APP, AMBIGUOUS], env=example.env, check=True)
    example.wait_digits(AMBIGUOUS)
