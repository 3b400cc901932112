"""playtest, in a real window under Xvfb, with real keys and clicks."""

import json
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

SCENARIO = {
    "island": {"shape": "flat", "cells": 256},
    "objective": "survive",
    "time_limit": 120,
    "player": {"at": [0.5, 0.5]},
    "squad": {},
    "roles": {"player": {"speed": 0.02}, "archer": {"damage": 10}},
    "groups": {"foe": {"at": [0.95, 0.95], "units": {"enemy_melee": 1}}},
}

# Places in a window of 1000x600.
FIRST_SLIDER = (900, 184)
TIMELINE_START = (226, 557)
PICTURE_MIDDLE = (300, 270)


class Window(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        server = subprocess.Popen(
            "Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1000x600x24".split(),
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        cls.enterClassContext(server)
        cls.addClassCleanup(server.terminate)
        cls.env = {**os.environ, "DISPLAY": ":" + server.stdout.readline().strip(),
                   "SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software",
                   "SDL_FRAMEBUFFER_ACCELERATION": "0"}

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "field.yaml").write_text(json.dumps(SCENARIO))

    def output_of(self, *command):
        return subprocess.run([str(word) for word in command], cwd=self.folder, env=self.env,
                              check=True, capture_output=True, text=True, timeout=60).stdout

    def send(self, *words):
        self.output_of("xdotool", *words)
        time.sleep(0.3)

    def click(self, place):
        self.send("mousemove", *place)
        self.send("mousedown", 1, "sleep", 0.3, "mouseup", 1)

    def start(self, *arguments):
        self.game = subprocess.Popen(["playtest", "--size", "1000x600", *arguments], text=True,
                                     cwd=self.folder, env=self.env, stderr=subprocess.PIPE)
        self.enterContext(self.game)
        self.addCleanup(self.game.kill)
        self.window = self.output_of("xdotool", "search", "--sync", "--name", "paused at").strip()
        self.send("windowfocus", "--sync", self.window, "mousemove", *PICTURE_MIDDLE)

    def wait_for(self, pattern):
        for _ in range(600):
            title = self.output_of("xdotool", "getwindowname", self.window)
            if found := re.search(pattern, title):
                return found
            time.sleep(0.05)
        self.fail(f"the title is still {title!r}, and not {pattern!r}")

    def play_for_a_second(self, key):
        start = float(self.wait_for(r"paused at ([\d.]+)")[1])
        self.send("keydown", key, "key", "p")
        while int(self.wait_for(r"- (\d+) s")[1]) < start + 1:
            time.sleep(0.05)
        self.send("key", "p", "keyup", key)
        return float(self.wait_for(r"paused at ([\d.]+)")[1])

    def move_a_slider(self):
        self.send("key", "ctrl+f")
        self.send("type", "--delay", 40, "roles.archer.damage")
        self.click(FIRST_SLIDER)
        self.wait_for(r"field\* - paused")

    def player_at(self, seconds):
        return json.loads(self.output_of("simrun", "--resume", "game.replay", "--at", seconds,
                                         "--inspect", 0, "--json"))["unit"]

    def test_walk_dash_tune_go_back_save_and_quit(self):
        self.start("field.yaml", "--record", "game.replay")
        self.play_for_a_second("w")
        self.click(TIMELINE_START)
        self.wait_for("paused at 0.0")
        walked = self.play_for_a_second("d")
        self.send("key", "space", "2")
        self.move_a_slider()
        # The search held r, s, d and a full stop, and none of them reached the game.
        self.wait_for(f"paused at {walked}")
        end = self.play_for_a_second("x")
        self.send("key", "ctrl+q")
        self.send("key", "Escape")
        self.assertIsNone(self.game.poll())
        self.send("key", "ctrl+s")
        self.wait_for("field - ")
        self.send("key", "ctrl+q")
        self.assertEqual(self.game.wait(60), 0)

        self.output_of("simrun", "--verify", "game.replay")
        self.output_of("render-frames", "game.replay", "--at", 1, "-o", "frame.png")
        x, y = self.player_at(1)["position"]
        self.assertAlmostEqual(x, 0.52, delta=0.001)
        self.assertAlmostEqual(y, 0.5)
        player = self.player_at(end - 0.1)
        self.assertEqual(player["abilities"][0]["uses"], 1)
        self.assertNotEqual(player["command"], "normal")
        saved = (self.folder / "field-tuned.yaml").read_text()
        found = re.fullmatch(r"extends:field.yamlroles:archer:damage:([\d.]+)",
                             re.sub(r"[\s{}]", "", saved))
        self.assertGreater(float(found[1]), 10)

    def test_closing_asks_and_can_save(self):
        self.start("field.yaml", "-o", "mine.yaml")
        self.move_a_slider()
        self.send("key", "ctrl+q")
        self.assertFalse((self.folder / "mine.yaml").exists())
        self.send("key", "Return")
        self.assertEqual(self.game.wait(60), 0)
        self.assertIn("damage", (self.folder / "mine.yaml").read_text())

    def test_a_signal_keeps_the_game_and_tells_of_the_changes(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            (self.folder / "game.replay").unlink(missing_ok=True)
            self.start("field.yaml", "--record", "game.replay")
            self.move_a_slider()
            self.play_for_a_second("a")
            self.game.send_signal(number)
            self.assertIn("Not saved: --set roles.archer.damage=", self.game.communicate()[1])
            self.assertEqual(self.game.returncode, 130)
            self.output_of("simrun", "--verify", "game.replay")
            self.assertAlmostEqual(self.player_at(1)["position"][0], 0.48, delta=0.001)

    def test_without_a_display_it_says_so(self):
        result = subprocess.run(["playtest"], env={"PATH": os.environ["PATH"]}, text=True,
                                capture_output=True, timeout=60)
        self.assertEqual(result.returncode, 3)
        self.assertIn("no display", result.stderr)


if __name__ == "__main__":
    unittest.main()
