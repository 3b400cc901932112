// Most steps end in the cell in which they began, and need no look at the island.

struct Steps {
  Floats length;     // At most: the ground may cut it short.
  Mask over_ground;  // Left to scalar code.
  Mask at_bank;      // Taken here, but perhaps into a river or out of it.
};

// The test that `walk_straight` begins with: is the cell's site clearly the nearest?
HWY_INLINE Mask is_in_own_cell(const World& world, Block block, Vectors point) {
  const Crowd& crowd = world.crowd;
  Floats nearest_other = all(kInfinity);
  for (const PairColumn<Point2>& across : crowd.across) {
    nearest_other = Min(nearest_other, squared(block.load(across) - point));
  }
  return squared(block.load(crowd.site) - point) - nearest_other <=
         all(-squared_skin(world.mesh()));
}

// Moves each lane by its offset, unless the ground may have something to say about it.
HWY_INLINE Steps take_plain_steps(World& world, Block block, Vectors offset) {
  Crowd& crowd = world.crowd;
  const Vectors from = block.load(crowd.position);
  const Vectors to = from + offset;
  Mask plain = And(Min(to.x, to.y) >= all(0), Max(to.x, to.y) <= all(world.mesh().size));
  const Floats length = Sqrt(squared(offset));
  const Mask stands = is_zero(offset);
  Mask at_bank = hn::FirstN(Tag(), 0);
  if (!world.cells_are_alike) {
    plain = And(plain, is_in_own_cell(world, block, to));
    const Floats to_bank = block.load(crowd.to_bank) - length - all(step_margin(world));
    block.store(to_bank, crowd.to_bank);
    at_bank = but_not(And(plain, to_bank <= all(0)), stands);
  }
  block.store(pick(plain, to, from), crowd.position);
  return {length, Not(Or(plain, stands)), at_bank};
}

// Calls `visit(unit)` for some lanes.
template <class Visit>
HWY_INLINE void for_each_unit(World& world, Block block, Mask lanes, Visit visit) {
  for_each_lane(lanes, [&](std::size_t lane) {
    visit(world.units.writable()[world.crowd.unit_at(block.first + lane)]);
  });
}

// Turned from columns into rows, each unit's position and velocity are one load and one store.
HWY_INLINE void write_back(World& world, Block block, Floats lengths) {
  static_assert(offsetof(Body, position) == 0 && offsetof(Body, velocity) == sizeof(Point2));
  const Crowd& crowd = world.crowd;
  const Vectors position = block.load(crowd.position);
  const Vectors velocity = block.load(crowd.velocity);
  std::array<float, 4 * kLanes> rows;
  StoreInterleaved4(position.x, position.y, velocity.x, velocity.y, Tag(), rows.data());
  Spilled walked(lengths);
  Unit* const units = world.units.writable().data();
  const std::int32_t* const ids = &crowd.id[block.first];
  const std::int32_t* const traits = &crowd.traits[block.first];
  for (std::size_t lane = 0, lanes = std::min(kLanes, block.end - block.first); lane < lanes;
       ++lane) {
    if (traits[lane] == 0) continue;
    Unit& unit = units[ids[lane]];
    std::memcpy(static_cast<void*>(static_cast<Body*>(&unit)), &rows[4 * lane], 4 * sizeof(float));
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
    const Vectors offset = where(block.has<kPresent>(crowd), block.load(crowd.velocity)) *
                           all(world.rules->substep_seconds);
    const Steps steps = take_plain_steps(world, block, offset);
    longest = Max(longest, steps.length);

    block.store(steps.length, crowd.step);
    write_back(world, block, where(Not(steps.over_ground), steps.length));
    for_each_unit(world, block, steps.over_ground,
                  [&](Unit& unit) { walk_over_ground(world, unit); });
    for_each_unit(world, block, steps.at_bank, [&](Unit& unit) { wade(world, unit); });
    for_each_unit(world, block, block.has<kTires>(crowd), [&](Unit& unit) { tire(world, unit); });
  }
  return largest(longest);
}
