"""Ninefold's own saves as input and output."""

import json

from programs import EXAMPLE, ROOT, UNSOLVABLE, lines, run

SAVE = ROOT / "tests/fixtures/data-1/games/one.ninefold"


def test_converting_a_save_keeps_all_of_it():
    assert run("convert", "--format", "ninefold", SAVE).stdout == SAVE.read_text()


def test_a_save_keeps_what_was_ruled_out():
    position = f":0000:x:{EXAMPLE}:411 511:::"
    save = run("convert", "--format", "ninefold", position).stdout
    singles = ["explain", "--technique", "naked-single"]
    assert lines(*singles, stdin=save) == lines(*singles, position) != lines(*singles, EXAMPLE)


def test_hints_for_a_later_technique_are_no_damage():
    save = SAVE.read_text().replace("solver ", "hint exocet=2\nsolver ")
    assert lines("convert", stdin=save) == [EXAMPLE]


def test_a_puzzle_without_solution_leaves_a_document_whole():
    done = run("solve", "--format", "ipuz", UNSOLVABLE, EXAMPLE)
    assert done.returncode == 1 and "puzzle" in json.loads(done.stdout)
