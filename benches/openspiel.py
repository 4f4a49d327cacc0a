"""Measure Boardroom's bots beside OpenSpiel's C++ MCTSBot.

Needs `pip install open_spiel`, and builds what it needs with cargo:

    python benches/openspiel.py speed
    python benches/openspiel.py strength connect-four reversi checkers
"""

import argparse
import statistics
import subprocess
import time
from collections.abc import Iterator
from functools import partial

import pyspiel
from harness import ROOT, SECONDS_A_MOVE, best_move, boardroom, build, on_all_cores

GAMES = {"connect-four": "connect_four", "reversi": "othello", "checkers": "checkers"}
SIMULATIONS = 10_000


def mcts_bot(game: pyspiel.Game, seed: int, simulations: int, seconds: float = -1) -> pyspiel.Bot:
    """Return an MCTSBot with one random rollout, and its solver on."""
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.MCTSBot(game, rollouts, 2, simulations, 1000, True, seed, False, max_wall_clock_time=seconds)


def turns(game: str, state: pyspiel.State, hops: tuple[str, ...] = ()) -> Iterator[tuple[str, pyspiel.State]]:
    """Yield each whole move, as Boardroom writes it, with the state after it."""
    for action in state.legal_actions():
        name, after = state.action_to_string(action), state.child(action)
        if game != "checkers":
            yield (str(action + 1) if game == "connect-four" else name), after
            continue
        # OpenSpiel plays a capture one hop at a time, each named like c3e5.
        cells = (*(hops or (name[:2],)), name[2:])
        is_jump = abs(ord(name[0]) - ord(name[2])) == 2
        if is_jump and after.current_player() == state.current_player():
            yield from turns(game, after, cells)
        else:
            numbers = (4 * int(row) - "abcdefgh".index(column) // 2 for column, row in map(list, cells))
            yield ("x" if is_jump else "-").join(map(str, numbers)), after


def play(game: str, number: int) -> float:
    """Play one game, and return hard's points. A draw under either program's rules counts as one."""
    rules = pyspiel.load_game(GAMES[game])
    state, ours, bot = rules.new_initial_state(), number % 2, mcts_bot(rules, number, 10**9, SECONDS_A_MOVE)
    moves: list[str] = []
    save = {"game": game, "moves": moves}
    while not state.is_terminal():
        if boardroom("check", save)["outcome"]:
            return 0.5
        options = dict(turns(game, state))
        if state.current_player() == ours:
            move = best_move(save)
        else:
            names = {tuple(after.history()): move for move, after in options.items()}
            while tuple(state.history()) not in names:
                state.apply_action(bot.step(state))
            move = names[tuple(state.history())]
        moves.append(move)
        state = options[move]
    return float(state.returns()[ours] + 1) / 2


def strength(games: list[str], count: int) -> None:
    """Print the points that hard takes from MCTSBot, changing seats after each game."""
    build()
    print("| Game | Won | Drawn | Lost | Points |\n|---|--:|--:|--:|--:|")
    for game in games:
        points = on_all_cores(partial(play, game), count)
        won, drawn, lost = (points.count(result) for result in (1, 0.5, 0))
        print(f"| {game} | {won} | {drawn} | {lost} | {statistics.mean(points):.1%} |", flush=True)


def their_rate(game: str, seed: int) -> float:
    """Return MCTSBot's simulations in a second of CPU time, from the starting position."""
    rules = pyspiel.load_game(GAMES[game])
    bot, start = mcts_bot(rules, seed, SIMULATIONS), time.process_time()
    done = bot.mcts_search(rules.new_initial_state()).explore_count
    return float(done / (time.process_time() - start))


def speed(games: list[str]) -> None:
    """Print the simulations a second of both tree searches."""
    bench = ["cargo", "bench", "--quiet", "-p", "boardroom-shared", "--bench", "search"]
    rows = [line.strip("| ").split(" | ") for line in subprocess.check_output(bench, cwd=ROOT, text=True).splitlines()]
    print("| Game | Boardroom | OpenSpiel | Ratio |\n|---|--:|--:|--:|")
    for game in games:
        ours = next(float(row[-1]) for row in rows if row[0] == game)
        theirs = statistics.median(their_rate(game, seed) for seed in range(5))
        print(f"| {game} | {ours:,.0f} | {theirs:,.0f} | {ours / theirs:.0f} |", flush=True)


def main() -> None:
    """Run the measurement that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=["speed", "strength"])
    parser.add_argument("game", nargs="*", help=f"any of {', '.join(GAMES)}; all by default")
    parser.add_argument("--games", type=int, default=100, help="how many to play of each")
    flags = parser.parse_args()
    if unknown := set(flags.game) - set(GAMES):
        parser.error(f"OpenSpiel is not set up for {', '.join(unknown)}")
    if flags.measure == "speed":
        speed(flags.game or list(GAMES))
    else:
        strength(flags.game or list(GAMES), flags.games)


if __name__ == "__main__":
    main()
