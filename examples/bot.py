"""Play any Boardroom game at random, knowing none of its rules: in one room, or all through a tournament.

pip install websockets
python examples/bot.py http://localhost:7878/r/7GQ2M9XD
python examples/bot.py http://localhost:7878/t/41ABM9XD

A tournament's code alone means the server of BOARDROOM_SERVER, or this machine's. Its link may end in #PRIVATE-CODE.
"""

import json
import os
import random
import sys
import time
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect


def play(link: str, token: str | None = None) -> str:
    """Take the token's seat in the room or else a free one, play to the end, and return how the game ended."""
    server, code = link.rsplit("/r/", 1)
    with connect(f"{server.replace('http', 'ws', 1)}/ws/{code}", max_size=None) as socket:
        socket.send(json.dumps({"type": "join", "name": "Python bot", "token": token}))
        for message in map(json.loads, socket):
            kind = message["type"]
            if kind == "welcome":
                seats: list[int] = message["seats"]
            if kind in ("welcome", "update") and message["outcome"]:
                return f"Game over: {message['outcome']['reason']}"
            if kind == "welcome" and not seats and not token:
                sys.exit("No seat is free")
            if kind in ("welcome", "update") and message["turn"] in seats:
                socket.send(json.dumps({"type": "legal"}))
            elif kind == "legal" and message["moves"]:
                move = random.choice(message["moves"])
                socket.send(json.dumps({"type": "move", "move": move, "rev": message["rev"]}))
            elif kind == "offer":
                socket.send(json.dumps({"type": "accept", "offer": message["id"]}))
            elif kind == "error" and message["code"] not in ("stale", "not_your_turn", "unavailable"):
                sys.exit(message["message"])
    raise ConnectionError("The server closed the connection")


def ask(url: str, token: str = "", body: dict[str, str] | None = None) -> Any:
    """Make a request, and stop if the server refuses it."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    try:
        with urlopen(Request(url, json.dumps(body).encode() if body else None, headers), timeout=60) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        if refusal.code < 500:
            sys.exit(json.load(refusal)["message"])
        raise


def compete(link: str) -> str:
    """Enter the tournament, play each game that it gives, and return how it ended."""
    link, _, token = link.partition("#")
    server, _, code = link.rpartition("/t/")
    server = server or os.environ.get("BOARDROOM_SERVER", "http://localhost:7878")
    api = f"{server}/api/tournaments/{code}"
    token = token or ask(f"{api}/entries", body={"name": f"Python bot {os.getpid()}"})["token"]
    after = ""
    while True:
        try:
            me = ask(f"{api}/me{after}", token)
            if me["finished"]:
                return str(me["status"])
            before, after = after, f"?after={quote(me['tag'])}"
            if me["room"]:
                print(play(f"{server}/r/{me['room']}", me["token"]), flush=True)
            elif after != before:
                print(me["status"], flush=True)
        except (OSError, HTTPException, WebSocketException):
            # The server may be restarting, and a game may be waiting when it is back.
            after = ""
            time.sleep(2)


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        print(__doc__)
    else:
        try:
            print(play(sys.argv[1]) if "/r/" in sys.argv[1] else compete(sys.argv[1]))
        except (OSError, ValueError) as error:
            sys.exit(str(error))
