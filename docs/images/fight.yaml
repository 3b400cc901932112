# The README's film. The island is small, so that a camera which never moves can show it whole:
# a GIF stores only what changes.
name: demo
extends: ../../configs/demo.yaml
island: {size: 0.4, cells: 1600, land: 0.5, rivers: 5, river_width: 0.005}
camps: {count: 2, min_size: 13, max_size: 16, spacing: 0.14, spawn_radius: 0.028, activation_radius: 0.07}
