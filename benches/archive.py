"""Time a profile, a leaderboard and pages of the archive, on a large store and on one with a hundredth as much.

The large one has 100,000 players and a million finished games. Their rows are written straight into the tables, as
playing so many games would take hours. With two URLs of empty PostgreSQL databases, those are used in place of folders.
"""

import argparse
import http.client
import json
import random
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from harness import ROOT

SERVER = ROOT / "target/release/boardroom-server"
SIZES = [(1_000, 10_000), (100_000, 1_000_000)]
REQUESTS = 2_000
# The games end over a year, from this time in milliseconds.
START = 1_767_225_600_000
YEAR = 365 * 24 * 3600 * 1000

RECORD = {
    "code": "00000000",
    "game": "wild",
    "name": "Wild Tic-Tac-Toe",
    "settings": "",
    "players": ["Ann", "Bob"],
    "seats": [{"kind": "human", "name": name, "registered": True} for name in ["Ann", "Bob"]],
    "outcome": {"winners": [0], "reason": "three alike are in a line"},
    "ply": 7,
    "clock": {"bank": 300, "increment": 3},
    "rating_changes": [{"before": 1500, "after": 1662}, {"before": 1500, "after": 1338}],
    "public": True,
    "ended": "2026-01-01T00:00:00Z",
}
STRENGTH = {"rating": 1500.0, "deviation": 80.0, "volatility": 0.06, "games": 10}


def rows(players: int, games: int) -> str:
    """Return SQL for both stores. Two games in three are public, one in fifty is drawn, and all are rated."""

    def numbers(count: int) -> str:
        counting = f"SELECT CAST(0 AS bigint) UNION ALL SELECT n + 1 FROM numbers WHERE n < {count - 1}"
        return f"WITH RECURSIVE numbers (n) AS ({counting})"

    def key(number: str) -> str:
        return f"'p' || (1000000000000000000 + ({number}) % {players} * 7919 % {players})"

    # A name is stored with look-alike letters folded.
    folded = "replace(replace('user' || n, '0', 'o'), '1', 'l')"
    code = "CAST(10000000 + n * 7919 % 89999999 AS text)"
    game = "CASE WHEN n % 7 < 4 THEN 'wild' ELSE 'chess' END"
    ended = f"{START} + n * {YEAR // games}"
    listed = "CASE WHEN n % 3 = 0 THEN 0 ELSE 1 END"
    first, second = key("n"), key(f"n + 1 + n / {players}")
    results = [
        f"""INSERT INTO results {numbers(games)} SELECT {player}, {ended}, {code}, {game}, {listed},
            CASE WHEN n % 50 = 0 THEN 'drawn' ELSE '{result}' END, {rival}, 1, 1500 FROM numbers;"""
        for player, rival, result in [(first, second, "won"), (second, first, "lost")]
    ]
    ratings = [
        f"""INSERT INTO ratings {numbers(players)}
            SELECT {key("n")}, '{name}', 1000 + n * 613 % 1200, 10, '{json.dumps(STRENGTH)}' FROM numbers;"""
        for name in ["wild", "chess"]
    ]
    return f"""
        INSERT INTO players {numbers(players)}
        SELECT {key("n")}, 'user' || n, {folded}, '', 'active', {START}, 0, 0, 0 FROM numbers;
        INSERT INTO rooms (code, game, played) {numbers(games)} SELECT {code}, {game}, true FROM numbers;
        INSERT INTO records {numbers(games)} SELECT {code}, {game}, {ended}, {listed},
            CASE WHEN n % 50 = 0 THEN 1 ELSE 0 END, '{json.dumps(RECORD)}' FROM numbers;
        {" ".join(ratings + results)}"""


@contextmanager
def serve(flags: list[str]) -> Iterator[http.client.HTTPConnection]:
    """Run a server, and yield a connection to it."""
    command = [str(SERVER), "--listen", "127.0.0.1:0", "--no-rate-limits", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield http.client.HTTPConnection(server.stdout.readline().split()[-1])
        finally:
            server.terminate()


def fill(folder: str, url: str | None, sql: str) -> list[str]:
    """Make a store that has some rows, and return the flags that name it."""
    flags = ["--database", url] if url else ["--data", folder]
    with serve(flags):
        pass
    if url:
        script = f"SET search_path = boardroom; {sql} VACUUM ANALYZE;"
        subprocess.run(["psql", "--quiet", "--set=ON_ERROR_STOP=1", url], input=script, text=True, check=True)
    else:
        with closing(sqlite3.connect(Path(folder) / "boardroom.db")) as database:
            database.executescript(f"PRAGMA cache_size = -2000000; BEGIN; {sql} COMMIT;")
    return flags


def seconds_for(connection: http.client.HTTPConnection, path: str) -> float:
    """Time one request, whose answer must list something."""
    start = time.perf_counter()
    connection.request("GET", f"/api/{path}")
    body = connection.getresponse().read()
    taken = time.perf_counter() - start
    answer = json.loads(body)
    assert any(answer.get(field) for field in ["games", "players", "rivals"]), (path, answer)
    return taken


def main() -> None:
    """Print the median times, with the two stores asked by turns."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", nargs=2, metavar="URL", default=[None, None])
    urls = parser.parse_args().databases
    subprocess.run(["cargo", "build", "--quiet", "--release", "--bin", "boardroom-server"], cwd=ROOT, check=True)

    rng = random.Random(1)
    paths: dict[str, Callable[[int], str]] = {
        "A profile": lambda players: f"players/user{rng.randrange(players)}",
        "A player's games": lambda players: f"players/user{rng.randrange(players)}/games",
        "A leaderboard": lambda _: "leaderboards/chess",
        "The archive's first page": lambda _: "archive",
        "Any later page": lambda _: f"archive?page={START + rng.randrange(YEAR // 10, YEAR)}-00000000",
        "One game's draws, to a date": lambda _: f"archive?game=chess&result=drawn&to=2026-{rng.randint(7, 12):02}-01",
    }
    with ExitStack() as stack:
        stores = [
            fill(stack.enter_context(tempfile.TemporaryDirectory()), url, rows(*size))
            for size, url in zip(SIZES, urls, strict=True)
        ]
        connections = [stack.enter_context(serve(flags)) for flags in stores]
        print("| Page | Small, ms | Large, ms | Ratio |\n|---|--:|--:|--:|")
        for name, path in paths.items():
            rounds = [
                [seconds_for(server, path(players)) for server, (players, _) in zip(connections, SIZES, strict=True)]
                for _ in range(REQUESTS)
            ]
            small, large = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
            print(f"| {name} | {small:.2f} | {large:.2f} | {large / small:.2f} |")


if __name__ == "__main__":
    main()
