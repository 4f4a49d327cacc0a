"""Check the rules of Go against OpenSpiel's, its files against sgfmill, and its count against GNU Go's.

Needs `pip install open_spiel sgfmill`, and `gnugo` on the path:

    python benches/go.py rules
    python benches/go.py count
"""

import json
import random
import subprocess
from typing import Any

import pyspiel
from harness import boardroom, build, expect_same, on_all_cores, read_flags, run_on
from sgfmill import common, sgf, sgf_moves

KOMI = 7.5
NAMES = ["Ann [5k] \\", "李 (;B[aa])"]
RULES = ["chinese", "japanese"]


def compare(seed: int) -> int:
    """Play a random game in both programs, on 5, 7 or 9 lines, and return its length."""
    rng = random.Random(seed)
    size = rng.choice([5, 7, 9])
    state = pyspiel.load_game("go", {"board_size": size, "komi": KOMI, "max_game_length": 10_000}).new_initial_state()
    save: dict[str, Any] = {"game": "go", "options": {"size": size}, "moves": []}
    while not state.is_terminal():
        actions = {state.action_to_string(action).split()[1].lower(): action for action in state.legal_actions()}
        # OpenSpiel offers a stone that repeats a position, and calls the game a draw.
        legal = [move for move, action in actions.items() if move == "pass" or not state.child(action).is_terminal()]
        expect_same("the legal moves", sorted(boardroom("check", save, "--legal")["legal"]), sorted(legal), save)
        save["moves"].append(rng.choice(legal))
        state.apply_action(actions[save["moves"][-1]])
    # OpenSpiel takes every stone to be alive.
    counted = save | {"moves": [*save["moves"], "dead none", "agree"]}
    winner = state.returns().index(1)
    expect_same("the results", boardroom("check", counted)["outcome"]["winners"], [winner], save)

    named = counted | {"heading": {"players": NAMES}}
    written = sgf.Sgf_game.from_bytes(run_on(json.dumps(named), "convert", "--to=sgf").encode())
    moves = [common.format_vertex(point).lower() for _, point in sgf_moves.get_setup_and_moves(written)[1]]
    read = (moves, [written.get_player_name(colour) for colour in "bw"], written.get_winner())
    expect_same("the files", read, (save["moves"], NAMES, "bw"[winner]), save)
    return len(moves)


def count(seed: int) -> tuple[bool, bool]:
    """Have GNU Go play itself on 9 lines. Say whether its score is ours with its marks, and with those we suggest."""
    rules = RULES[seed % 2]
    command = ["gnugo", "--mode=gtp", "--level=1", "--boardsize=9", f"--komi={KOMI}", f"--{rules}-rules"]
    with subprocess.Popen([*command, f"--seed={seed + 1}"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as gnugo:

        def ask(question: str) -> str:
            assert gnugo.stdin
            assert gnugo.stdout
            gnugo.stdin.write(f"{question}\n".encode())
            gnugo.stdin.flush()
            answer = b"".join(iter(gnugo.stdout.readline, b"\n"))
            return " ".join(answer.decode().lower().split()[1:])

        moves: list[str] = []
        while moves[-2:] != ["pass", "pass"]:
            moves.append(ask(f"genmove {'bw'[len(moves) % 2]}").replace("resign", "pass"))
        dead, score = ask("final_status_list dead"), ask("final_score")
    theirs = float(score[2:]) * (1 if score[0] == "b" else -1)

    def lead(marks: str) -> float:
        save = {"game": "go", "options": {"size": 9, "rules": rules}, "moves": [*moves, marks, "agree"]}
        black, white = boardroom("check", save)["scores"]
        return float(black - white)

    with_their_marks, with_ours = lead(f"dead {dead or 'none'}"), lead("agree")
    if with_their_marks != theirs or with_ours != theirs:
        print(f"Black leads by {theirs}, {with_their_marks} or {with_ours}, {rules}, dead {dead}: {' '.join(moves)}")
    return with_their_marks == theirs, with_ours == theirs


def main() -> None:
    """Run the measurement that the command line names."""
    measure, games = read_flags(__doc__, {"rules": 1000, "count": 100})
    build()
    if measure == "rules":
        lengths = on_all_cores(compare, games)
        print(f"The same at all {sum(lengths):,} moves of {len(lengths):,} games.")
    else:
        marked, suggested = zip(*on_all_cores(count, games), strict=True)
        print(f"GNU Go's score in {sum(marked)} of {len(marked)} games with its marks, and {sum(suggested)} with ours.")


if __name__ == "__main__":
    main()
