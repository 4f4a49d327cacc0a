"""Check the rules of Hex against OpenSpiel's, and play hard against its MCTS at a second a move.

Needs `pip install open_spiel`:

    python benches/hex.py rules
    python benches/hex.py strength
"""

import random
import time
from typing import Any

import pyspiel
from harness import boardroom, build, expect_same, on_all_cores, read_flags, share_and_interval

SIZE = 11
SECONDS = 1
EXPLORATION = 2.0
MEMORY_MB = 1000
TRIAL_SIMULATIONS = 2000


def start(size: int) -> tuple[pyspiel.State, dict[str, Any]]:
    """Return an empty board in both programs, without the swap."""
    state = pyspiel.load_game("hex", {"board_size": size}).new_initial_state()
    return state, {"game": "hex", "options": {"size": size, "swap": "off"}, "moves": []}


def make(move: str, state: pyspiel.State, save: dict[str, Any]) -> None:
    """Make a move in both programs."""
    save["moves"].append(move)
    state.apply_action(state.string_to_action(move))


def compare(seed: int) -> int:
    """Play a random game in both programs, on a board of 5 to 11 cells a side, and return its length."""
    rng = random.Random(seed)
    state, save = start(rng.randint(5, SIZE))
    while not state.is_terminal():
        legal = sorted(map(state.action_to_string, state.legal_actions()))
        expect_same("the legal moves", sorted(boardroom("check", save, "--legal")["legal"]), legal, save)
        make(rng.choice(legal), state, save)
    expect_same("the results", boardroom("check", save)["outcome"]["winners"], [state.returns().index(1)], save)
    return len(save["moves"])


def their_move(state: pyspiel.State, seed: int) -> str:
    """Return the choice of OpenSpiel's search, which takes no time limit, so a trial shows what fits in one."""

    def search(simulations: int) -> int:
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(state.get_game(), rollouts, EXPLORATION, simulations, MEMORY_MB, True, seed, False)
        return int(bot.step(state))

    started = time.process_time()
    search(TRIAL_SIMULATIONS)
    trials_in_the_time = SECONDS / (time.process_time() - started)
    return str(state.action_to_string(search(int(TRIAL_SIMULATIONS * trials_in_the_time))))


def play(seed: int) -> bool:
    """Play one game, in each seat by turns, and say whether hard won."""
    ours = seed % 2
    state, save = start(SIZE)
    while not state.is_terminal():
        is_ours = state.current_player() == ours
        make(boardroom("hint", save, f"--time={SECONDS}")["move"] if is_ours else their_move(state, seed), state, save)
    return bool(state.returns()[ours] > 0)


def main() -> None:
    """Run the measurement that the command line names."""
    measure, games = read_flags(__doc__, {"rules": 1000, "strength": 40})
    build()
    if measure == "rules":
        lengths = on_all_cores(compare, games)
        print(f"The same at all {sum(lengths):,} moves of {len(lengths):,} games.")
    else:
        wins = on_all_cores(play, games)
        print(f"Hard won {share_and_interval(sum(wins), len(wins))}.")


if __name__ == "__main__":
    main()
