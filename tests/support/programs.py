"""Where the built programs and the public puzzle sets are, and how to run the command line."""

import os
import subprocess
from pathlib import Path

APPLICATION_ID = "org.ninefold.Ninefold"
ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NINEFOLD_BUILD", ROOT / "build")).resolve()
CLI = BUILD / "src" / "ninefold-cli"
APP = BUILD / "src" / "ninefold"

EXAMPLE = "...728....9..516......6..823..8.27.4174.3..2.28.5...3..1.3..2....7.46..5..61...49"
EXAMPLE_SOLUTION = (
    "643728951892451673751963482365812794174639528289574136418395267937246815526187349"
)
UNSOLVABLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
AMBIGUOUS = "..1......2..........3......4.......5..5...6..6......4...71.3...8..........9.2...."
EMPTY = "." * 81
CLASHING = "5...5" + "." * 76


def run(*arguments: object, stdin: str | bytes = "",
        **env: str) -> subprocess.CompletedProcess[str]:
    """Runs ninefold-cli, in English unless `env` says otherwise."""
    done = subprocess.run(
        [str(CLI), *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en", **env},
    )
    return subprocess.CompletedProcess(
        done.args, done.returncode, done.stdout.decode(), done.stderr.decode()
    )


def lines(*arguments: object, stdin: str | bytes = "") -> list[str]:
    """The output of a run that must succeed."""
    done = run(*arguments, stdin=stdin)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def language_env(folder: Path, name: str) -> dict[str, str]:
    """Compiles a locale into the folder, and returns the variables that select it."""
    locale = f"{name}.UTF-8"
    if not (folder / locale).exists():
        subprocess.run(["localedef", "-i", name, "-f", "UTF-8", folder / locale], check=True)
    return {
        "LOCPATH": str(folder),
        "LC_ALL": locale,
        "LANGUAGE": name,
        "NINEFOLD_LOCALE_DIR": str(BUILD / "po"),
    }
