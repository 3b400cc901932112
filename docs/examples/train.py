#!/usr/bin/env python3
"""Trains a small policy by the cross-entropy method, and sets it against the `novice` pilot.

PYTHONPATH=build/python python3 docs/examples/train.py configs/first-fight.yaml
"""

import math
import sys

import numpy as np
from numpy.typing import NDArray

import skerry
from skerry import env as game

Weights = NDArray[np.float64]

# Each row scores a move: to stand, to advance, to run from the nearest enemy, or to circle it.
SHAPE = (4, 6)


def act(weights: Weights, observation: game.Observation) -> game.Action:
    enemies = observation[game.PLAYER_VALUES:].reshape(-1, game.UNIT_VALUES)[:8]
    is_seen, x, y = enemies[0, :3]
    if not is_seen:
        return np.array([game.ADVANCE, 0, 0])
    health, can_attack = observation[0], observation[2]
    hunters = enemies[:, 7].sum()
    features = [1, 2 * health - 1, can_attack, 5 * math.hypot(x, y), enemies[0, 7], hunters / 3]
    away = round(math.atan2(-y, -x) / (math.pi / 4))
    moves = [game.STAND, game.ADVANCE, *(game.FIRST_DIRECTION + (away + k) % 8 for k in (0, 1))]
    return np.array([moves[int(np.argmax(weights @ features))], 0, 0])


def play(env: game.SkerryEnv, weights: Weights, seed: int) -> tuple[float, bool]:
    """Gives the reward of one battle, and whether it was won."""
    observation, _ = env.reset(seed=seed)
    total = 0.0
    while True:
        observation, reward, ended, timed_out, info = env.step(act(weights, observation))
        total += reward
        if ended or timed_out:
            return total, info["outcome"] == "win"


def train(env: game.SkerryEnv, generations: int = 12) -> Weights:
    random = np.random.default_rng(1)
    mean, spread = np.zeros(SHAPE), np.ones(SHAPE)
    for generation in range(generations):
        policies = mean + spread * random.standard_normal((40, *SHAPE))
        seeds = random.integers(1_000_000, 2_000_000, 3)  # None of those that it is tested on.
        scores = [np.mean([play(env, one, int(seed))[0] for seed in seeds]) for one in policies]
        best = policies[np.argsort(scores)[-8:]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.05
        print(f"generation {generation + 1}: mean reward {np.mean(scores):+.2f}")
    return mean


def main(file: str) -> int:
    scenario = skerry.Scenario.from_file(file)
    env = game.SkerryEnv(scenario)
    weights = train(env)
    runs = 200
    ours = sum(play(env, weights, seed)[1] for seed in range(1, runs + 1)) / runs
    scenario.set("player.pilot", "novice")
    novice = skerry.run_batch(scenario, runs, first_seed=1).summary.metrics["win_rate"].mean
    print(f"Of {runs} new battles, the policy wins {ours:.0%} and novice {novice:.0%}.")
    return 0 if ours > novice else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1] if len(sys.argv) > 1 else "configs/first-fight.yaml"))
