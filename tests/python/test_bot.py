"""The example bot, against a real server."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[2]
SERVER = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"), "debug", "boardroom-server")
SEEDED = "import random, runpy, sys; random.seed(1); runpy.run_path(sys.argv.pop(1), run_name='__main__')"


class ExampleBot(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        server = subprocess.Popen([SERVER, "--listen=127.0.0.1:0", "--data", folder.name], stdout=subprocess.PIPE)
        self.addCleanup(server.communicate)
        self.addCleanup(server.kill)
        self.url = f"http://{server.stdout.readline().decode().split()[-1]}"

    def request(self, path, body=None):
        with build_opener(ProxyHandler({})).open(self.url + path, body and json.dumps(body).encode()) as answer:
            return json.load(answer)

    def start_bot(self, code):
        command = [sys.executable, "-c", SEEDED, ROOT / "examples/bot.py", f"{self.url}/r/{code}"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        bot = subprocess.Popen(command, text=True, env={**os.environ, "no_proxy": "*"}, **pipes)
        self.addCleanup(bot.kill)
        return bot

    def test_one_in_each_seat_plays_every_game_to_its_end(self):
        seats = {game["id"]: game["seats"] for game in self.request("/api/games")}
        self.assertEqual(seats["checkers"], 2)
        for game, count in seats.items():
            with self.subTest(game):
                code = self.request("/api/rooms", {"game": game})["code"]
                bots = [self.start_bot(code) for _ in range(count)]
                said = [bot.communicate(timeout=120) for bot in bots]
                reason = self.request(f"/api/rooms/{code}")["outcome"]["reason"]
                self.assertEqual(said, [(f"Game over: {reason}\n", "")] * count)

    def test_a_wrong_code_is_reported(self):
        bot = self.start_bot("AAAAAAAA")
        self.assertIn("there is no room", bot.communicate(timeout=120)[1])
        self.assertEqual(bot.returncode, 1)
