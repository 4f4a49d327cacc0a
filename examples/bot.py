"""Play any Boardroom game at random, knowing none of its rules.

pip install websockets
python examples/bot.py http://localhost:7878/r/7GQ2M9XD
"""

import json
import random
import sys

from websockets.sync.client import connect


def play(link: str) -> str:
    """Take a free seat in the room, play to the end, and return how the game ended."""
    server, code = link.rsplit("/r/", 1)
    with connect(f"{server.replace('http', 'ws', 1)}/ws/{code}", max_size=None) as socket:
        socket.send(json.dumps({"type": "join", "name": "Python bot"}))
        for message in map(json.loads, socket):
            kind = message["type"]
            if kind == "welcome":
                seats: list[int] = message["seats"]
            if kind in ("welcome", "update") and message["outcome"]:
                return f"Game over: {message['outcome']['reason']}"
            if kind == "welcome" and not seats:
                sys.exit("No seat is free")
            if kind in ("welcome", "update") and message["turn"] in seats:
                socket.send(json.dumps({"type": "legal"}))
            elif kind == "legal" and message["moves"]:
                move = random.choice(message["moves"])
                socket.send(json.dumps({"type": "move", "move": move, "rev": message["rev"]}))
            elif kind == "offer":
                socket.send(json.dumps({"type": "accept", "offer": message["id"]}))
            elif kind == "error" and message["code"] not in ("stale", "not_your_turn"):
                sys.exit(message["message"])
    sys.exit("The server closed the connection")


if __name__ == "__main__":
    print(play(sys.argv[1]) if "/r/" in sys.argv[-1] and len(sys.argv) == 2 else __doc__)
