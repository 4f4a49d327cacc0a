"""Check backgammon's rules against OpenSpiel's, and play hard against GNU Backgammon at 0-ply.

Needs `pip install open_spiel`, and `gnubg` on the path:

    python benches/backgammon.py rules
    python benches/backgammon.py strength
"""

import argparse
import base64
import random
import re
import subprocess
from collections.abc import Iterator
from itertools import pairwise

import pyspiel
from harness import best_move, boardroom, build, expect_same, mean_and_margin, on_all_cores

OFF, BAR = 0, 25
# How many checkers a side has on each of its points from 1 to 24 and on the bar, after a place for those that are off.
Side = tuple[int, ...]
# The mover's side, and then the other.
Position = tuple[Side, Side]
START: Side = tuple({6: 5, 8: 3, 13: 5, 24: 2}.get(point, 0) for point in range(BAR + 1))

GNUBG_SETTINGS = """
set player 0 human
set player 1 human
set display off
set evaluation chequerplay evaluation plies 0
set evaluation chequerplay evaluation noise 0
new match 1
"""


def after(position: Position, move: str) -> Position:
    """Return the position after a move as either program writes it."""
    own, other = map(list, position)
    for route, times in re.findall(r"(\S+/[^\s(]+)(?:\((\d)\))?", move.replace("*", "")):
        points = [{"bar": BAR, "off": OFF}[name] if name.isalpha() else int(name) for name in route.split("/")]
        for start, end in list(pairwise(points)) * int(times or 1):
            own[start] -= 1
            if end != OFF:
                own[end] += 1
                other[BAR] += other[BAR - end]
                other[BAR - end] = 0
    return tuple(own), tuple(other)


def position_of(state: pyspiel.State, mover: int) -> Position:
    """Return OpenSpiel's position, in which player 0 runs from 0 up to 23."""
    bar = next(line for line in str(state).splitlines() if line.startswith("Bar:"))

    def side(player: int) -> Side:
        points = (state.board(player, point - 1 if player else 24 - point) for point in range(1, BAR))
        return (0, *points, bar.count("xo"[player]))

    return side(mover), side(1 - mover)


def whole_turns(state: pyspiel.State) -> Iterator[pyspiel.State]:
    """Yield the state after each turn. OpenSpiel plays a double as two actions."""
    for action in state.legal_actions():
        child = state.child(action)
        if child.current_player() == state.current_player():
            yield from whole_turns(child)
        else:
            yield child


def compare(seed: int) -> tuple[int, int]:
    """Play a random game in both programs, and return its number of turns and its score."""
    rng = random.Random(seed)
    state = pyspiel.load_game("backgammon(scoring_type=full_scoring,max_player_turns=100000)").new_initial_state()
    moves: list[str] = []
    save = {"game": "backgammon", "moves": moves}
    while not state.is_terminal():
        outcomes, weights = zip(*state.chance_outcomes(), strict=True)
        [roll] = rng.choices(outcomes, weights)
        low, high = sorted(state.action_to_string(roll)[-3:-1])
        state.apply_action(roll)
        mover = state.current_player()
        moves.append(f"dice {low}{high}" if mover else f"dice {high}{low}")

        standing = boardroom("check", save, "--legal")
        expect_same("the turns", standing["turn"], mover, save)
        theirs = {position_of(child, mover): child for child in whole_turns(state)}
        ours = [after(position_of(state, mover), move) for move in standing["legal"]]
        expect_same("the legal moves", sorted(ours), sorted(theirs), save)
        chosen = rng.randrange(len(ours))
        moves.append(standing["legal"][chosen])
        state = theirs[ours[chosen]]
    scores = [max(0, round(points)) for points in state.returns()]
    standing = boardroom("check", save)
    winners = [scores.index(max(scores))]
    expect_same("the results", (standing["scores"], standing["outcome"]["winners"]), (scores, winners), save)
    return len(moves) // 2, max(scores)


def position_id(position: Position) -> str:
    """Return GNU Backgammon's id: for each point a 1 for each checker and then a 0, the mover's side last."""
    bits = "".join("1" * count + "0" for side in reversed(position) for count in side[1:])
    return base64.b64encode(int(bits[::-1], 2).to_bytes(10, "little")).decode().rstrip("=")


def ask_gnubg(gnubg: subprocess.Popen[str], position: Position, dice: list[int]) -> str:
    """Return GNU Backgammon's move."""
    assert gnubg.stdin and gnubg.stdout
    print(f"set board {position_id(position)}\nset dice {dice[0]} {dice[1]}\nhint 1", file=gnubg.stdin, flush=True)
    for line in gnubg.stdout:
        if best := re.match(r"\s+1\. Cube\w+ 0-ply\s+(.+?)\s+(?:Eq\.|MWC):", line):
            return best[1]
    raise SystemExit("gnubg ended without a move")


def play(seed: int) -> float:
    """Play one game, and return 1 if hard wins. Two games in turn have the same dice, with the seats changed."""
    rng, ours = random.Random(seed // 2), seed % 2
    position, dice = (START, START), rng.sample(range(1, 7), 2)
    moves: list[str] = []
    save = {"game": "backgammon", "moves": moves}
    command = ["gnubg", "--tty", "--quiet", "--no-rc"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as gnubg:
        print(GNUBG_SETTINGS, file=gnubg.stdin)
        while any(position[1]):
            moves.append(f"dice {dice[0]}{dice[1]}")
            standing = boardroom("check", save, "--legal")
            if len(standing["legal"]) == 1:
                moves.append(standing["legal"][0])
            else:
                moves.append(best_move(save) if standing["turn"] == ours else ask_gnubg(gnubg, position, dice))
            own, other = after(position, moves[-1])
            position, dice = (other, own), [rng.randint(1, 6), rng.randint(1, 6)]
        gnubg.kill()
    return float(boardroom("check", save)["outcome"]["winners"] == [ours])


def main() -> None:
    """Run the measurement that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["rules", "strength"])
    parser.add_argument("--games", type=int, default=1000)
    flags = parser.parse_args()
    build()
    if flags.measure == "rules":
        turns, scores = zip(*on_all_cores(compare, flags.games), strict=True)
        ends = f"{scores.count(2)} gammons and {scores.count(3)} backgammons"
        print(f"The same in all {sum(turns):,} turns of {flags.games:,} games, with {ends}.")
    else:
        wins = on_all_cores(play, flags.games)
        percent = mean_and_margin([100 * win for win in wins])
        print(f"hard won {sum(wins):.0f} of {flags.games:,} games: {percent}%.")


if __name__ == "__main__":
    main()
