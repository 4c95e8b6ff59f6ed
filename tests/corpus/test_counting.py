from programs import lines


def test_counts_and_solutions_agree_with_tdoku(corpus):
    path = corpus / "imports" / "tdoku-test_puzzles"
    cases = [line.split(":") for line in path.read_text().split()]
    assert lines("count", "--limit", 10**6, path) == [case[1] for case in cases]
    unique = [case for case in cases if case[1] == "1"]
    assert lines("solve", *(case[0] for case in unique)) == [case[2] for case in unique]


def test_every_puzzle_of_17_givens_is_unique(corpus):
    assert set(lines("check", corpus / "puzzles" / "17-clue.txt")) == {"unique"}
