// Most steps end well inside the cell in which they began, and need no look at the island.

struct Steps {
  Floats length;     // At most: the ground may cut it short.
  Mask over_ground;  // Left to scalar code.
};

// Moves each lane by its offset, unless the ground may have something to say about it.
HWY_INLINE Steps take_plain_steps(World& world, Block block, Vectors offset, Mask excluded) {
  Crowd& crowd = world.crowd;
  const Vectors from = block.load(crowd.position);
  const Vectors to = from + offset;
  const Mask on_map = And(Min(to.x, to.y) >= all(0), Max(to.x, to.y) <= all(world.mesh().size));
  const Mask roams = squared(to - block.load(crowd.site)) < block.load(crowd.roam_squared);
  const Mask plain = but_not(Or(And(on_map, roams), is_zero(offset)), excluded);
  block.store(pick(plain, to, from), crowd.position);
  return {Sqrt(squared(offset)), but_not(block.has<kPresent>(crowd), plain)};
}

// Turned from columns into rows, each unit's position and velocity are one load and one store.
HWY_INLINE void write_back(World& world, Block block, Floats lengths) {
  static_assert(offsetof(Unit, position) == 0 && offsetof(Unit, velocity) == sizeof(Point2));
  const Crowd& crowd = world.crowd;
  const Vectors position = block.load(crowd.position);
  const Vectors velocity = block.load(crowd.velocity);
  std::array<float, 4 * kLanes> rows;
  StoreInterleaved4(position.x, position.y, velocity.x, velocity.y, Tag(), rows.data());
  Spilled walked(lengths);
  Unit* const units = world.units.data();
  const std::int32_t* const ids = &crowd.id[block.first];
  const std::int32_t* const traits = &crowd.traits[block.first];
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    if (traits[lane] == 0) continue;
    Unit& unit = units[ids[lane]];
    std::memcpy(static_cast<void*>(&unit), &rows[4 * lane], 4 * sizeof(float));
    unit.distance += walked[lane];
  }
}

HWY_INLINE void prefetch_motion(const World& world, std::size_t first) {
  if (first + kLanes > world.crowd.size) return;
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    __builtin_prefetch(&world.units[world.crowd.unit_at(first + lane)]);
  }
}

HWY_FLATTEN float move(World& world) {
  Crowd& crowd = world.crowd;
  Floats longest = all(0);
  for (std::size_t first = 0; first < crowd.size; first += kLanes) {
    const Block block{first, crowd.size};
    if (crowd.has_cells()) prefetch_motion(world, first + 4 * kLanes);
    const Vectors offset = block.load(crowd.velocity) * all(world.rules->tick_seconds);
    const Steps steps = take_plain_steps(world, block, offset, block.has<kTires>(crowd));
    longest = Max(longest, steps.length);

    block.store(steps.length, crowd.step);
    write_back(world, block, where(Not(steps.over_ground), steps.length));
    for_each_lane(steps.over_ground, [&](std::size_t lane) {
      walk_over_ground(world, world.units[crowd.unit_at(first + lane)]);
    });
  }
  return largest(longest);
}
