#!/usr/bin/env python3
"""Plays as the external pilot. docs/bots.md describes the lines that pass.

docs/examples/bot.py build/bin/simrun --seed 7 --record out/bot.replay
balance run --bot docs/examples/bot.py --runs 20
"""

import json
import math
import sys
from subprocess import PIPE, Popen
from typing import Any

Json = dict[str, Any]


def decide(seen: Json) -> Json:
    """Fights what the squad sees, rests if a healer can help, and else goes to the next goal."""
    player = seen["player"]

    def distance(thing: Json) -> float:
        return math.dist(thing["position"], player["position"])

    if seen["enemies"]:
        foe = min(seen["enemies"], key=distance)
        if player["hp"] < 0.5 * player["full_hp"] and seen["allies"] and distance(foe) < 0.05:
            x, y = (ours - its for ours, its in zip(player["position"], foe["position"]))
            return {"move": [1000 * (x - y), 1000 * (x + y)], "ticks": 6}  # Away, in a spiral.
        if distance(foe) <= player["range"]:
            return {"focus": foe["id"], "ticks": 6}
        return {"move_to": foe["position"], "focus": foe["id"], "ticks": 6}

    squad = [ally for ally in seen["allies"] if ally["group"] is None]
    healing = any(ally["state"] == "heal" for ally in squad)
    straggling = any(distance(ally) > 0.07 and ally["velocity"] != [0, 0] for ally in squad)
    goals = [group for group in seen["groups"] if group["is_target"]]
    goals += [zone for zone in seen["zones"] if zone["owner"] != "squad"]
    goals = goals or [group for group in seen["groups"] if group["team"] == "enemy"]  # Any, then.
    if healing or straggling or not goals:
        return {"ticks": 15}
    return {"move_to": min(goals, key=distance)["position"], "ticks": 15}


def serve() -> int:
    """Plays battle after battle on its own standard streams, as balance --bot wants."""
    for line in sys.stdin:
        seen = json.loads(line)
        if "outcome" not in seen:
            print(json.dumps(decide(seen)), flush=True)
    return 0


def main(simrun: list[str]) -> int:
    command = [*simrun, "--set", "player.pilot=external"]
    with Popen(command, stdin=PIPE, stdout=PIPE, encoding="utf-8") as game:
        assert game.stdin and game.stdout
        for line in game.stdout:
            seen = json.loads(line)
            if "outcome" in seen:
                print(f"{seen['outcome']} after {seen['time']:.2f} s, hash {seen['hash']}")
            else:
                print(json.dumps(decide(seen)), file=game.stdin, flush=True)
    return game.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else serve())
