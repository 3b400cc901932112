"""The viewer, in Chromium, with real clicks and keys."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
NAME = "<img src=x onerror=alert(1)></script>"

# The player stands in the middle, and is hit for 10 as each second starts.
SCENARIO = {
    "island": {"shape": "flat", "cells": 256},
    "player": {"at": [0.5, 0.5], "pilot": "script"},
    "squad": {},
    "roles": {
        "player": {"hp": 45, "damage": 0},
        NAME: {"attack": "strike", "damage": 10, "range": 0.05, "abilities": ["hex"]},
    },
    "abilities": {"hex": {"apply": ["cursed"], "uses": 1}},
    "statuses": {"cursed": {"set": {"speed": "*0.5"}}},
    "groups": {"foe": {"at": [0.54, 0.5], "spawn_radius": 0, "behavior": "hold",
                       "units": {NAME: 1}}},
    "perks": {"rally": False},
    "triggers": {"omen": {"when": {"time": 1.5}, "perk": "rally"}},
}


class Viewer(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (cls.folder / "duel.yaml").write_text(json.dumps(SCENARIO))
        options = webdriver.ChromeOptions()
        for flag in ("--headless", "--no-sandbox", "--disable-dev-shm-usage"):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        cls.browser = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def run_program(self, *words):
        return subprocess.run([*map(str, words), "--quiet"], cwd=self.folder, text=True,
                              capture_output=True)

    def open(self, *words, address="", size=(1100, 750)):
        page = self.folder / f"{self._testMethodName}.html"
        result = self.run_program(*words, "-o", page)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.browser.set_window_size(*size)
        self.browser.get(page.as_uri() + address)
        return page

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def find_all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def wait(self, condition):
        WebDriverWait(self.browser, 20, 0.05).until(lambda _: condition())

    def see(self, selector, text):
        self.wait(lambda: any(text in found.text for found in self.find_all(selector)))

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def changes_picture(self, action):
        def picture():
            return self.browser.execute_script("return arguments[0].toDataURL()",
                                               self.find("canvas"))
        before = picture()
        action()
        self.wait(lambda: picture() != before)

    def test_a_click_shows_a_unit_and_the_address_keeps_it(self):
        self.open("render-frames", "duel.yaml", address="#t=2.5")
        self.see("#clock", "0:02.5 / 0:04.0")
        self.find("canvas").click()  # The camera has the player in its middle.
        for fact in ("player 0", "15 of 45", "cursed", f"30 from {NAME}", f"{NAME} 1"):
            self.see("#card", fact)
        self.press(Keys.RIGHT, Keys.RIGHT)
        self.wait(lambda: self.browser.current_url.endswith("#t=2.6&unit=0"))
        self.browser.refresh()
        self.see("#card", "15 of 45")
        self.assertEqual(self.find_all("body img"), [])

    def test_it_plays_to_the_end_and_steps_back(self):
        self.open("render-frames", "duel.yaml")
        self.see("#clock", "0:00.0")
        self.press(Keys.UP, Keys.UP, Keys.SPACE)
        self.see(".banner", "DEFEAT")
        self.see("#play", "Play")
        self.press(Keys.HOME)
        self.see("#clock", "0:00.0")
        self.find("#scrubber").click()
        self.wait(lambda: self.find("#clock").text[:6] in ("0:01.9", "0:02.0"))

    def test_the_log_and_the_marks_jump_to_their_events(self):
        self.open("render-frames", "duel.yaml")
        self.see("#log", "The trigger omen fires")
        self.find("#marks .trigger").click()
        self.see("#clock", "0:01.5")
        Select(self.find("#kind")).select_by_visible_text("Everything")
        self.find("#search").send_keys("hits player")
        self.wait(lambda: len(self.find_all("#log button")) == 5)
        self.find_all("#log button")[3].click()
        self.see("#clock", "0:03.0")
        self.see("#card", "5 of 45")

    def test_the_view_moves_and_each_overlay_draws(self):
        page = self.open("render-frames", ROOT / "configs/demo.yaml", address="#t=9")
        self.assertLess(page.stat().st_size, 2e6)
        self.see("#clock", "0:09.0")
        for box in self.find_all("#overlays input"):
            with self.subTest(box.get_attribute("name")):
                self.changes_picture(box.click)
        self.changes_picture(self.find("#zoom-in").click)
        self.changes_picture(
            ActionChains(self.browser).drag_and_drop_by_offset(self.find("canvas"), 90, 40).perform)
        self.assertFalse(self.find("#follow").is_selected())
        self.changes_picture(lambda: self.press("f"))

    def test_variants_of_a_replay_share_a_scrubber_on_a_phone(self):
        self.run_program("simrun", "duel.yaml", "--record", "duel.replay")
        self.open("render-frames", "duel.replay", "--with", "roles.player.hp=65",
                  address="#t=5", size=(400, 800))
        self.see("#clock", "0:05.0 / 0:06.0")
        self.assertEqual([bool(banner.text) for banner in self.find_all(".banner")], [True, False])
        self.assertTrue(self.browser.execute_script(
            "return document.documentElement.scrollWidth <= innerWidth"))

    def test_an_explanation_has_a_battle_to_watch(self):
        self.open("balance", "explain", "duel.yaml", "--runs", 4)
        ActionChains(self.browser).scroll_to_element(self.find("iframe")).perform()
        self.browser.switch_to.frame(self.find("iframe"))
        self.see("#clock", "0:00.0")
        self.find("#play").click()
        self.see("#play", "Pause")
        self.browser.switch_to.default_content()

    def test_a_battle_that_is_too_large_is_refused(self):
        result = self.run_program("render-frames", ROOT / "tests/bench/units-10k.yaml",
                                  "--set", "time_limit=0.1", "-o", "large.html")
        self.assertEqual(result.returncode, 2)
        self.assertIn("use fewer, or write an .mp4", result.stderr)
        self.assertFalse((self.folder / "large.html").exists())


if __name__ == "__main__":
    unittest.main()
