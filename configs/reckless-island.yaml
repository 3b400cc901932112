# `extends` starts from another file. Maps merge, so only what differs is written here.
description: Three camps are enough to stop a pilot who never rests, waits or falls back.
extends: default-island.yaml

player: {pilot: reckless}
camps: {count: 3, min_size: 4}

expect:
  win_rate: {min: 0.3, max: 0.8}
