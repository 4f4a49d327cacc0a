"""Check the rules of Hearts against OpenSpiel's, and play hard against its information-set MCTS.

Needs `pip install open_spiel`:

    python benches/hearts.py rules
    python benches/hearts.py strength
"""

import random
from itertools import combinations
from typing import Any

import pyspiel
from harness import SECONDS_A_MOVE, best_move, boardroom, build, expect_same, mean_and_margin, on_all_cores, read_flags

PASSES = {"No Pass": "none", "Left": "left", "Across": "across", "Right": "right"}
SEATS = 4
ALL_POINTS = 26
# How much OpenSpiel's search explores, on its scale of 0 to 26.
EXPLORATION = 10.0


def deal(seed: int) -> tuple[pyspiel.State, dict[str, Any]]:
    """Return the same random deal in both programs."""
    rng = random.Random(seed)
    state = pyspiel.load_game("hearts").new_initial_state()
    drawn = []
    while state.is_chance_node():
        action = rng.choice(state.legal_actions())
        drawn.append(state.action_to_string(action))
        state.apply_action(action)
    options = {"to": 0, "first_pass": PASSES[drawn[0]]}
    return state, {"game": "hearts", "options": options, "moves": [f"deal {card}" for card in drawn[1:]]}


def is_passing(save: dict[str, Any]) -> bool:
    """Say whether cards are to be passed next."""
    return save["options"]["first_pass"] != "none" and len(save["moves"]) < 52 + SEATS


def cards_of(move: str) -> list[str]:
    """Return a move's cards, in order."""
    return sorted(move.removeprefix("pass ").split())


def make(move: str, state: pyspiel.State, save: dict[str, Any]) -> None:
    """Make a move in both programs. OpenSpiel passes a card at a time."""
    save["moves"].append(move)
    for card in cards_of(move):
        state.apply_action(state.string_to_action(card))


def points(state: pyspiel.State) -> list[int]:
    """Return what each seat scored. OpenSpiel counts the points that it did not."""
    return [ALL_POINTS - round(reward) for reward in state.returns()]


def compare(seed: int) -> list[int]:
    """Play a random hand in both programs, and return its scores."""
    rng = random.Random(-seed)
    state, save = deal(seed)
    while not state.is_terminal():
        standing = boardroom("check", save, "--legal")
        expect_same("the turns", standing["turn"], state.current_player(), save)
        cards = sorted(state.action_to_string(action) for action in state.legal_actions())
        theirs = [list(chosen) for chosen in combinations(cards, 3 if is_passing(save) else 1)]
        expect_same("the legal moves", sorted(map(cards_of, standing["legal"])), theirs, save)
        make(rng.choice(standing["legal"]), state, save)
    scores = points(state)
    standing = boardroom("check", save)
    winners = [seat for seat in range(SEATS) if scores[seat] == min(scores)]
    expect_same("the results", (standing["scores"], standing["outcome"]["winners"]), (scores, winners), save)
    return scores


def play(seed: int) -> tuple[float, float]:
    """Play one deal twice, two seats against two and then changed round. Return hard's mean points, and the other's."""
    best_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.ISMCTSBot(
        seed, rollouts, EXPLORATION, 10**9, final_policy_type=best_visited, max_wall_clock_time=SECONDS_A_MOVE
    )
    totals = [0, 0]
    for ours in (0, 1):
        state, save = deal(seed)
        while not state.is_terminal():
            # OpenSpiel's search crashes while cards are being passed, so hard passes for every seat.
            is_ours = state.current_player() % 2 == ours or is_passing(save)
            make(best_move(save) if is_ours else state.action_to_string(bot.step(state)), state, save)
        for seat, score in enumerate(points(state)):
            totals[seat % 2 != ours] += score
    return totals[0] / SEATS, totals[1] / SEATS


def main() -> None:
    """Run the measurement that the command line names."""
    measure, games = read_flags(__doc__, {"rules": 1000, "strength": 100})
    build()
    if measure == "rules":
        hands = on_all_cores(compare, games)
        moons = sum(sum(scores) > ALL_POINTS for scores in hands)
        print(f"The same at every move of {len(hands):,} hands, in {moons} of which the moon was shot.")
    else:
        ours, theirs = zip(*on_all_cores(play, games), strict=True)
        lead = mean_and_margin([their - our for our, their in zip(ours, theirs, strict=True)])
        print(f"Points a hand in {2 * len(ours)} hands: hard {mean_and_margin(ours)}", end=", ")
        print(f"OpenSpiel {mean_and_margin(theirs)}, the difference {lead}.")


if __name__ == "__main__":
    main()
