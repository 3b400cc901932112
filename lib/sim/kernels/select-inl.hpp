// Kernels that only pick out the few units for whom scalar code has work.

void decide(World& world) {
  const Crowd& crowd = world.crowd;
  for (std::size_t first = 0; first < crowd.size; first += kLanes) {
    const Block block{first, crowd.size};
    const Floats gap_squared = block.load(crowd.nearest_squared);
    const Mask holds = And(equal(block.load(crowd.nearest), block.load(crowd.premise_nearest)),
                           And(gap_squared > block.load(crowd.premise_low),
                               gap_squared <= block.load(crowd.premise_high)));
    const Mask in_doubt = but_not(block.has<kPresent>(crowd), holds);
    const Mask tends = crowd.was_still ? in_doubt : Or(in_doubt, block.has<kHeals>(crowd));
    const std::uint32_t doubters = bits_of(in_doubt);
    for_each_lane(tends, [&](std::size_t lane) {
      Unit& unit = world.units[crowd.unit_at(first + lane)];
      if (unit.duty == Duty::player) return;
      (doubters >> lane & 1) != 0 ? decide_for(world, unit) : watch_patient(world, unit);
    });
  }
}

void find_attackers(World& world) {
  const Crowd& crowd = world.crowd;
  for (std::size_t first = 0; first < crowd.size; first += kLanes) {
    const Block block{first, crowd.size};
    // Since the distance to the nearest was measured, each of the two has moved by the drift.
    const Floats reach = (block.load(crowd.range) + all(2 * crowd.drift)) * all(1.001F);
    const Mask in_reach = block.load(crowd.nearest_squared) <= squared(reach);
    const Mask aims =
        Or(And(block.has<kAimsAtNearest>(crowd), in_reach), block.has<kAimsAtOther>(crowd));
    const Mask waits = greater(block.load(crowd.acts_in), all_ints(world.tick));
    for_each_lane(but_not(aims, waits), [&](std::size_t lane) {
      world.scratch.attackers.push_back(crowd.unit_at(first + lane));
    });
  }
}

// Here a lane is one of those searched, not one who searches.
std::uint64_t find_within(const Crowd& crowd, Run run, Point2 center, float radius,
                          float health_below) {
  std::uint64_t found = 0;
  for (std::size_t first = run.begin; first < run.end; first += kLanes) {
    const Block block{first, run.end};
    const Mask near = squared(block.load(crowd.position) - all(center)) <= all(square(radius));
    const Mask hurt = block.load(crowd.health) < all(health_below);
    found |= std::uint64_t{bits_of(And(And(near, hurt), block.used()))} << (first - run.begin);
  }
  return found;
}
