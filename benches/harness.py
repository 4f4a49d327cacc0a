"""What the scripts that set Boardroom beside other programs have in common."""

import argparse
import json
import math
import statistics
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parent.parent
CLIENT = ROOT / "target/release/boardroom"
SECONDS_A_MOVE = 0.1
# How many standard errors make an interval of 95% confidence.
Z = 1.96

Result = TypeVar("Result")


def build() -> None:
    """Build the terminal client."""
    subprocess.run(["cargo", "build", "--quiet", "--release", "--bin", "boardroom"], cwd=ROOT, check=True)


def read_flags(description: str, usual_games: dict[str, int]) -> tuple[str, int]:
    """Return the measurement that the command line names, and how many games it is to have."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=usual_games)
    defaults = ", ".join(f"{count:,} for {measure}" for measure, count in usual_games.items())
    parser.add_argument("--games", type=int, help=f"by default {defaults}")
    flags = parser.parse_args()
    return flags.measure, flags.games or usual_games[flags.measure]


def run_on(text: str, command: str, *flags: str) -> str:
    """Run one of the client's commands on a file that holds some text."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "game")
        file.write_text(text, encoding="utf-8")
        return subprocess.check_output([CLIENT, command, file, *flags], encoding="utf-8")


def boardroom(command: str, save: dict[str, Any], *flags: str) -> dict[str, Any]:
    """Run one of the client's commands on a save."""
    return dict(json.loads(run_on(json.dumps(save), command, *flags)))


def best_move(save: dict[str, Any]) -> str:
    """Return hard's move."""
    return str(boardroom("hint", save, f"--time={SECONDS_A_MOVE}")["move"])


def on_all_cores(play: Callable[[int], Result], count: int) -> list[Result]:
    """Play so many games, each seeded with its number."""
    with ProcessPoolExecutor() as pool:
        return list(pool.map(play, range(count)))


def expect_same(what: str, ours: object, theirs: object, save: dict[str, Any]) -> None:
    """Stop with the save in which the two programs differ, if they do."""
    if ours != theirs:
        raise SystemExit(f"{what} differ in {json.dumps(save)}\nBoardroom: {ours}\nThe other: {theirs}")


def mean_and_margin(values: Sequence[float]) -> str:
    """Return a mean with its 95% interval."""
    return f"{statistics.mean(values):.2f} ± {Z * statistics.stdev(values) / math.sqrt(len(values)):.2f}"


def share_and_interval(wins: float, games: int) -> str:
    """Return a share of games with Wilson's 95% interval, which holds near 100% too."""
    centre = (wins + Z**2 / 2) / (games + Z**2)
    margin = Z * math.sqrt(wins * (games - wins) / games + Z**2 / 4) / (games + Z**2)
    return f"{wins:g} of {games}, {wins / games:.0%} ({centre - margin:.0%} to {centre + margin:.0%})"
