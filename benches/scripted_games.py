"""Check the rules of the six scripted games against OpenSpiel's, where the two have the same rules.

Needs `pip install open_spiel`:

    python benches/scripted_games.py rules
"""

import random
import re
from collections.abc import Callable, Iterable
from typing import Any

import pyspiel
from harness import boardroom, build, expect_same, on_all_cores, read_flags

# OpenSpiel numbers the points row by row from the top.
POINTS = re.findall("..", "a7d7g7b6d6f6c5d5e5a4b4c4e4f4g4c3d3e3b2d2f2a1d1g1")
# It calls Nine Men's Morris a draw after 200 turns, and Boardroom after 100 quiet ones.
QUIET_MOVES = 100
TURNS = 200


class Pair:
    """One game in both programs."""

    def __init__(self, ours: str, options: dict[str, int], theirs: str, parameters: dict[str, Any]) -> None:
        """Start it."""
        self.save: dict[str, Any] = {"game": ours, "options": options, "moves": []}
        self.state = pyspiel.load_game(theirs, parameters).new_initial_state()

    def make(self, move: str, *actions: int) -> None:
        """Make a move in Boardroom, and the same actions in OpenSpiel."""
        self.save["moves"].append(move)
        for action in actions:
            self.state.apply_action(action)

    def expect_moves(self, seat: int, moves: Iterable[str]) -> None:
        """Stop unless this seat is to move in Boardroom, with just these moves."""
        ours = boardroom("check", self.save, "--legal")
        expect_same("the legal moves", (ours["turn"], sorted(ours["legal"])), (seat, sorted(moves)), self.save)

    def expect_winners(self) -> int:
        """Stop unless the game has ended alike in both, and return its length."""
        returns = self.state.returns()
        winners = [seat for seat, worth in enumerate(returns) if min(returns) < worth == max(returns)]
        expect_same("the results", boardroom("check", self.save)["outcome"]["winners"], winners, self.save)
        return len(self.save["moves"])

    def play_out(self, spell: Callable[[int], str], rng: random.Random) -> int:
        """Play to the end, in a game whose every move is one action."""
        while not self.state.is_terminal():
            actions = {spell(action): action for action in self.state.legal_actions()}
            self.expect_moves(self.state.current_player(), actions)
            move = rng.choice(sorted(actions))
            self.make(move, actions[move])
        return self.expect_winners()


def kalah(seed: int) -> int:
    """Compare a random game with OpenSpiel's mancala."""
    return Pair("kalah", {}, "mancala", {}).play_out(lambda action: str(action % 7), random.Random(seed))


def dots_and_boxes(seed: int) -> int:
    """Compare a random game of up to 4 by 4 boxes."""
    rng = random.Random(seed)
    rows, columns = rng.randint(1, 4), rng.randint(1, 4)
    parameters = {"num_rows": rows, "num_cols": columns}
    pair = Pair("dots-and-boxes", {"rows": rows, "columns": columns}, "dots_and_boxes", parameters)

    def spell(action: int) -> str:
        way, row, column = pair.state.action_to_string(action)[3:-1].split(",")
        start = (int(column), int(row))
        end = (start[0] + 1, start[1]) if way == "h" else (start[0], start[1] + 1)
        return "-".join(f"{'abcde'[x]}{y + 1}" for x, y in (start, end))

    return pair.play_out(spell, rng)


def morris(seed: int) -> int:
    """Compare a random game, as far as either program's rule for a draw. OpenSpiel's capture is an action apart."""
    rng = random.Random(seed)
    pair = Pair("morris", {}, "nine_mens_morris", {})
    quiet = 0

    def spell(state: pyspiel.State, action: int) -> str:
        return "-".join(POINTS[int(point)] for point in re.findall(r"\d+", state.action_to_string(action)))

    while not pair.state.is_terminal():
        if quiet == QUIET_MOVES - 1 or len(pair.state.history()) >= TURNS - 2:
            return len(pair.save["moves"])
        seat = pair.state.current_player()
        turns: dict[str, list[int]] = {}
        for action in pair.state.legal_actions():
            route, after = spell(pair.state, action), pair.state.child(action)
            if after.current_player() == seat:
                turns |= {f"{route}x{spell(after, capture)}": [action, capture] for capture in after.legal_actions()}
            else:
                turns[route] = [action]
        pair.expect_moves(seat, turns)
        move = rng.choice(sorted(turns))
        pair.make(move, *turns[move])
        quiet = quiet + 1 if "-" in move and "x" not in move else 0
    return pair.expect_winners()


def pig(seed: int) -> int:
    """Compare a random game to 20. With enough in the pot OpenSpiel must hold, where Boardroom may still roll."""
    rng = random.Random(seed)
    players = rng.randint(2, 4)
    pair = Pair("pig", {"players": players, "to": 20}, "pig", {"players": players, "winscore": 20})
    while not pair.state.is_terminal():
        action = rng.choice(pair.state.legal_actions())
        if pair.state.is_chance_node():
            pair.make(f"die {action + 1}", action)
        else:
            pair.expect_moves(pair.state.current_player(), ["roll", "hold"])
            pair.make(["roll", "hold"][action], action)
    return pair.expect_winners()


def liars_dice(seed: int) -> int:
    """Compare one round, which is OpenSpiel's whole game. Its sixes are wild, so none is rolled."""
    rng = random.Random(seed)
    dice = rng.randint(1, 5)
    pair = Pair("liars-dice", {"dice": dice}, "liars_dice", {"numdice": dice})
    while pair.state.is_chance_node():
        pips = rng.randint(1, 5)
        pair.make(f"die {pips}", pips - 1)
    while not pair.state.is_terminal():
        names = {pair.state.action_to_string(action): action for action in pair.state.legal_actions()}
        actions = {name.lower().replace("-", "x"): action for name, action in names.items()}
        pair.expect_moves(pair.state.current_player(), actions)
        move = rng.choice([*list(actions)[:6], list(actions)[-1]])
        pair.make(move, actions[move])
    held = [dice - (worth < 0) for worth in pair.state.returns()]
    expect_same("the dice left", boardroom("check", pair.save)["scores"], held, pair.save)
    return len(pair.save["moves"])


def goofspiel(seed: int) -> int:
    """Compare a random game. OpenSpiel plays the last round by itself."""
    rng = random.Random(seed)
    players, cards = rng.randint(2, 4), rng.randint(2, 13)
    parameters = {"players": players, "num_cards": cards, "returns_type": "total_points"}
    pair = Pair("goofspiel", {"players": players, "cards": cards}, "goofspiel", parameters)
    prizes, *hands = (rng.sample(range(cards), cards) for _ in range(players + 1))
    for turn, prize in enumerate(prizes):
        is_played_there = not pair.state.is_terminal()
        pair.make(f"prize {prize + 1}", *[prize] * is_played_there)
        for seat, hand in enumerate(hands):
            held = pair.state.legal_actions(seat) if is_played_there else hand[turn:]
            pair.expect_moves(seat, [str(card + 1) for card in held])
            pair.make(str(hand[turn] + 1))
        if is_played_there:
            pair.state.apply_actions([hand[turn] for hand in hands])
    expect_same("the scores", boardroom("check", pair.save)["scores"], pair.state.returns(), pair.save)
    return pair.expect_winners()


def main() -> None:
    """Compare each game."""
    _, games = read_flags(__doc__, {"rules": 200})
    build()
    for compare in [kalah, dots_and_boxes, morris, pig, liars_dice, goofspiel]:
        lengths = on_all_cores(compare, games)
        print(f"{compare.__name__}: the same at all {sum(lengths):,} moves of {len(lengths):,} games.", flush=True)


if __name__ == "__main__":
    main()
