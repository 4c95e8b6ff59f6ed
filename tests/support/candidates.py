"""Puzzles that have no givens, and are set by their candidates."""

from urllib.parse import quote

from programs import EXAMPLE, EXAMPLE_SOLUTION, lines

TITLE = "<b>Tom & Jerry’s</b> 100%"


def candidates_only(decoy: int = 0) -> str:
    """A line of 729 characters that only the example's solution fits. No cell has a lone digit."""
    def allowed(cell: int) -> set[int]:
        digit = int(EXAMPLE_SOLUTION[cell])
        other = 1 if digit != 1 else 2 + (cell + decoy) % 8
        return {digit, other} | ({9} if EXAMPLE[cell] == "." else set())

    return "".join(str(digit) if digit in allowed(cell) else "."
                   for cell in range(81) for digit in range(1, 10))


def titled_save(puzzle: str, title: str = TITLE) -> str:
    save = lines("convert", "--format", "ninefold", "--", puzzle)
    credits = [f"title {quote(title)}", "author Ann"]
    return "\n".join(["ninefold-game 2", save[1], *credits, *save[2:], ""])
