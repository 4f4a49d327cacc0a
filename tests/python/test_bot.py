"""The example bot, against a real server."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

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

    def request(self, path, body=None, headers=None):
        request = Request(self.url + path, body and json.dumps(body).encode(), headers or {})
        with build_opener(ProxyHandler({})).open(request) as answer:
            return json.load(answer)

    def start_bot(self, target):
        command = [sys.executable, "-c", SEEDED, ROOT / "examples/bot.py", target]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        settings = {**os.environ, "no_proxy": "*", "BOARDROOM_SERVER": self.url}
        bot = subprocess.Popen(command, text=True, env=settings, **pipes)
        self.addCleanup(bot.kill)
        return bot

    def test_one_in_each_seat_plays_every_game_to_its_end(self):
        seats = {game["id"]: game["seats"] for game in self.request("/api/games")}
        self.assertEqual(seats["checkers"], 2)
        for game, count in seats.items():
            with self.subTest(game):
                code = self.request("/api/rooms", {"game": game})["code"]
                bots = [self.start_bot(f"{self.url}/r/{code}") for _ in range(count)]
                said = [bot.communicate(timeout=120) for bot in bots]
                reason = self.request(f"/api/rooms/{code}")["outcome"]["reason"]
                self.assertEqual(said, [(f"Game over: {reason}\n", "")] * count)

    def test_it_enters_a_tournament_and_plays_every_round(self):
        terms = {"game": "wild", "name": "Bots", "system": "round-robin", "auto": True, "interval": 0}
        made = self.request("/api/tournaments", terms)
        api, link = f"/api/tournaments/{made['code']}", f"{self.url}/t/{made['code']}"
        organiser = {"Authorization": f"Bearer {made['token']}"}
        slip = self.request(f"{api}/slips", {"names": ["Ann"]}, organiser)["slips"][0]
        bots = [self.start_bot(target) for target in (link, made["code"], f"{link}#{slip['token']}")]
        for bot in bots:
            self.assertTrue(bot.stdout.readline())
        self.request(f"{api}/rounds", {"round": 1}, organiser)
        said = [bot.communicate(timeout=120) for bot in bots]
        self.assertEqual([(out.count("Game over"), err) for out, err in said], [(2, "")] * 3)
        self.assertTrue(self.request(api)["finished"])

    def test_a_wrong_code_is_reported(self):
        for kind, complaint in (("r", "there is no room"), ("t", "there is no tournament")):
            bot = self.start_bot(f"{self.url}/{kind}/AAAAAAAA")
            self.assertIn(complaint, bot.communicate(timeout=120)[1])
            self.assertEqual(bot.returncode, 1)
