import pytest

from programs import AMBIGUOUS, UNSOLVABLE, lines, run


@pytest.fixture(scope="module")
def puzzles():
    proper = lines("generate", "--count", 60, "--seed", 1)
    return "\n".join([*proper, "12345", UNSOLVABLE, AMBIGUOUS])


@pytest.mark.parametrize("command", [
    "solve", "solve --random --seed 1", "solve --all --limit 20000", "count", "check", "rate",
    "explain --json", "convert --format ninefold", "generate --level hard --count 20 --seed 2",
])
def test_the_number_of_threads_changes_nothing(puzzles, command):
    one, many = (run(*command.split(), "--threads", count, stdin=puzzles) for count in (1, 6))
    assert many.stdout.count("\n") >= 20
    assert (one.returncode, one.stderr, one.stdout) == (many.returncode, many.stderr, many.stdout)
