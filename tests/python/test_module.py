import copy
import json
import os
import pickle
import signal
import subprocess
import threading
import unittest
from pathlib import Path

import gymnasium
import numpy as np
import pandas as pd
from gymnasium.utils.env_checker import check_env

import skerry
from skerry.env import ADVANCE, STAND, SkerryEnv

ROOT = Path(__file__).parents[2]
FIGHT = ROOT / "configs/first-fight.yaml"
DUEL = ROOT / "tests/cases/duel.yaml"


def program(*words):
    return json.loads(subprocess.check_output([*map(str, words), "--json", "--quiet"]))


class Module(unittest.TestCase):
    def test_the_duel_goes_as_the_rules_say(self):
        battle = skerry.Battle(skerry.Scenario.from_file(DUEL))
        result = battle.finish()
        self.assertEqual((result.outcome, result.ticks), ("win", 145))
        self.assertEqual([unit.hp for unit in battle.units()], [90, 0])

    def test_it_has_the_programs_hashes(self):
        scenario = skerry.Scenario.from_file(FIGHT)
        scenario.update({"roles.archer.damage": np.int64(14), "squad": {"archer": 3}})
        sets = ["--set", "roles.archer.damage=14", "--set", "squad={archer: 3}"]
        one = program("simrun", FIGHT, "--seed", 7, *sets)
        self.assertEqual(skerry.Battle(scenario, 7).finish().hash, one["hash"])
        batch = skerry.run_batch(pickle.loads(pickle.dumps(scenario)), runs=20)
        summary = program("balance", "run", FIGHT, "--runs", 20, *sets)
        self.assertEqual(batch.summary.hash, summary["hash"])

        frame = pd.DataFrame(batch).set_index("seed")
        self.assertEqual(frame.loc[7, "hash"], one["hash"])
        self.assertAlmostEqual(frame["margin"].mean(), summary["metrics"]["margin"]["mean"])

    def test_an_input_is_held_and_a_fork_goes_its_own_way(self):
        battle = skerry.Battle(skerry.Scenario.from_file(FIGHT))
        fork = copy.deepcopy(battle)
        battle.step(skerry.Input(move=(0, 1)), ticks=30)
        self.assertAlmostEqual(battle.player().position[1], 0.5 + 0.08 / 2, places=5)
        self.assertEqual((fork.tick(), fork.player().position[1]), (0, 0.5))

    def test_bad_input_is_an_error_that_names_it(self):
        with self.assertRaisesRegex(skerry.Error, "did you mean 'damage'"):
            skerry.Scenario().set("roles.archer.damge", 3)

    def test_python_runs_during_a_batch_and_can_interrupt_it(self):
        # The timer's thread needs the GIL to send the signal, and the batch would take days.
        threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
        previous = signal.signal(signal.SIGINT, signal.default_int_handler)
        with self.assertRaises(KeyboardInterrupt):
            skerry.run_batch(skerry.Scenario(), runs=10**9)
        signal.signal(signal.SIGINT, previous)


class Environment(unittest.TestCase):
    def test_it_passes_gymnasiums_check(self):
        check_env(gymnasium.make("Skerry-v0", scenario=FIGHT).unwrapped)
        check_env(gymnasium.make("Skerry-v0").unwrapped)

    def test_an_episode_is_the_battle_of_its_seed(self):
        env = SkerryEnv(FIGHT)
        env.reset(seed=5)
        ended = False
        while not ended:
            _, _, ended, _, info = env.step(np.array([STAND, 0, 0]))
        battle = skerry.Battle(env.scenario, 5)
        battle.step(skerry.Input(), ticks=10**6)
        self.assertEqual(info["hash"], battle.result().hash)

    def test_it_shows_only_the_enemies_in_sight(self):
        env = SkerryEnv(FIGHT)
        observation, _ = env.reset(seed=1)
        self.assertFalse(observation[6:70].any())
        for _ in range(6):
            observation, *_ = env.step(np.array([ADVANCE, 0, 0]))
        self.assertEqual(observation[6], 1)
