"""What the scripts that set Boardroom beside other programs have in common."""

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
SECONDS_A_MOVE = 0.1
# How many standard errors make an interval of 95% confidence.
Z = 1.96

Result = TypeVar("Result")


def build() -> None:
    """Build the terminal client."""
    subprocess.run(["cargo", "build", "--quiet", "--release", "--bin", "boardroom"], cwd=ROOT, check=True)


def boardroom(command: str, save: dict[str, Any], *flags: str) -> dict[str, Any]:
    """Run one of the client's commands on a save."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "save.json")
        file.write_text(json.dumps(save))
        answer = subprocess.check_output([ROOT / "target/release/boardroom", command, file, *flags])
    return dict(json.loads(answer))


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
        raise SystemExit(f"{what} differ in {json.dumps(save)}\nBoardroom: {ours}\nOpenSpiel: {theirs}")


def mean_and_margin(values: Sequence[float]) -> str:
    """Return a mean with its 95% interval."""
    return f"{statistics.mean(values):.2f} ± {Z * statistics.stdev(values) / math.sqrt(len(values)):.2f}"
