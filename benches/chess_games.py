"""Check the rules of chess and its files against python-chess, and time the reading of a large PGN.

Needs `pip install chess`:

    python benches/chess_games.py rules
    python benches/chess_games.py reading
"""

import io
import json
import random
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

import chess
import chess.pgn
from harness import CLIENT, build, expect_same, on_all_cores, read_flags, run_on

NAMES = ['Ann "the Rook" [x]', "Bö\\b {y}"]
LARGE_FILE_BYTES = 50_000_000
PLIES_IN_A_USUAL_GAME = 80
WINNERS = {chess.WHITE: [0], chess.BLACK: [1], None: []}


def ending(board: chess.Board) -> chess.Outcome | None:
    """Return how a game has ended, if its draws need no claim."""
    if outcome := board.outcome():
        return outcome
    if board.is_fifty_moves():
        return chess.Outcome(chess.Termination.FIFTY_MOVES, None)
    return chess.Outcome(chess.Termination.THREEFOLD_REPETITION, None) if board.is_repetition() else None


def compare(seed: int) -> str:
    """Play a random game in both programs, every fourth of Chess960, and return how it ended."""
    rng = random.Random(seed)
    board = chess.Board.from_chess960_pos(rng.randrange(960)) if seed % 4 == 3 else chess.Board()
    options = {"variant": "960", "fen": board.fen()} if board.chess960 else {}
    tags = f'[Variant "Chess960"]\n[FEN "{board.fen()}"]' if board.chess960 else '[Event "?"]'
    moves: list[str] = []
    legal = []
    while not (outcome := ending(board)):
        legal.append(sorted(map(board.san, board.legal_moves)))
        moves.append(rng.choice(legal[-1]))
        board.push_san(moves[-1])
    save = {"game": "chess", "options": options, "moves": moves}

    beginnings = "".join(f"{tags}\n\n{' '.join(moves[:count])} *\n\n" for count in range(len(moves) + 1))
    *during, last = map(json.loads, run_on(beginnings, "check", "--legal").splitlines())
    for standing, theirs in zip(during, legal, strict=True):
        expect_same("the legal moves", sorted(standing["legal"]), theirs, save)
    expect_same("the results", last["outcome"]["winners"], WINNERS[outcome.winner], save)

    named = save | {"heading": {"players": NAMES}}
    written = chess.pgn.read_game(io.StringIO(run_on(json.dumps(named), "convert", "--to=pgn")))
    assert written
    expect_same("the files", (written.errors, written.end().board().fen()), ([], board.fen()), save)
    names = [written.headers[side].replace('\\"', '"').replace("\\\\", "\\") for side in ("White", "Black")]
    expect_same("the tags", (names, written.headers["Result"]), (NAMES, outcome.result()), save)
    return str(outcome.termination.name).lower()


def usual_game(seed: int) -> str:
    """Return a random game of the usual length, as PGN."""
    rng = random.Random(seed)
    board = chess.Board()
    while board.ply() < PLIES_IN_A_USUAL_GAME and not ending(board):
        board.push(rng.choice(list(board.legal_moves)))
    return f"{chess.pgn.Game.from_board(board)}\n\n"


def time_check(file: Path) -> tuple[float, int]:
    """Return the processor time in which Boardroom checks a file, and its peak memory in KiB."""
    command = ["/usr/bin/time", "--format=%U %S %M", str(CLIENT), "check", str(file)]
    report = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=True)
    user, system, memory = report.stderr.split()
    return float(user) + float(system), int(memory)


def time_reading(count: int) -> None:
    """Time both programs on one large file, which repeats so many games."""
    games = "".join(on_all_cores(usual_game, count))
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.pgn"), Path(folder, "large.pgn")
        small.write_text(games)
        large.write_text(games * (LARGE_FILE_BYTES // len(games) + 1))
        _, least_memory = time_check(small)
        ours, memory = time_check(large)
        print(f"Peak memory: {least_memory:,} KiB for {len(games):,} bytes, {memory:,} KiB for 50 MB.")
        started = time.process_time()
        with large.open() as text:
            while chess.pgn.read_game(text, Visitor=chess.pgn.BoardBuilder):
                pass
        theirs = time.process_time() - started
    print(f"Boardroom {ours:.1f} s, python-chess {theirs:.1f} s: {theirs / ours:.1f} times as fast.")


def main() -> None:
    """Run the measurement that the command line names."""
    measure, games = read_flags(__doc__, {"rules": 1000, "reading": 200})
    build()
    if measure == "rules":
        endings = Counter(on_all_cores(compare, games))
        print(f"The same at every move of {games:,} games, which ended by: {dict(endings)}")
    else:
        time_reading(games)


if __name__ == "__main__":
    main()
