// What those who are about to think see of the awake: their allies' flock, and an opponent.

template <bool kHasCells>
HWY_INLINE void see_allies(Crowd& crowd, const Grid& us, Block block) {
  const Vectors position = block.load(crowd.position);
  const Floats vision = block.load(crowd.vision);
  const Floats radius = Min(vision, all(crowd.flock_radius));
  const Floats radius_squared = squared(radius);
  Ints count = all_ints(0);
  Vectors offsets = all(Vec2{});
  Vectors velocities = all(Vec2{});
  const Box box = kHasCells ? bounds(block.present(crowd), position, radius, crowd) : Box{};
  for_each_place<kHasCells>(us, box, [&](std::size_t ally) HWY_ATTR {
    const Vectors offset = all(crowd.position[ally]) - position;
    const Mask seen = squared(offset) <= radius_squared;
    count = count - BitCast(IntTag(), VecFromMask(Tag(), seen));  // True is -1.
    add_where(seen, offsets, offset);
    add_where(seen, velocities, all(crowd.velocity[ally]));
  });

  // Each has seen itself too, unless it is deep in a heap.
  const Floats allies = Max(ConvertTo(Tag(), count) - all(1), all(0));
  velocities = velocities - block.load(crowd.velocity);
  // A mean over what is in sight, divided by vision, is no longer than 1 already.
  const Floats reach = Max(allies * vision, all(kTiny));
  const Floats pace_squared = Max(squared(allies * block.load(crowd.speed)), squared(velocities));
  block.store(allies, crowd.allies);
  block.store(offsets * (all(1) / reach), crowd.cohesion);
  block.store(velocities * inverse_root(Max(pace_squared, all(kTiny))), crowd.alignment);
}

HWY_FLATTEN void see_flocks(Crowd& crowd) {
  for (const Grid& us : crowd.grids.values) {
    for_each_block<true>(us, [&](Block block) HWY_ATTR { see_allies<true>(crowd, us, block); });
  }
}

template <bool kHasCells>
HWY_INLINE void see_opponents(Crowd& crowd, Grid& them, Block block, Mask thinking) {
  // A box of cells finds the near ones sooner, and `seek` the far ones.
  const Floats vision = block.load(crowd.vision);
  const Floats limit = Min(vision, all(12 * crowd.skin));
  Nearest nearest = kHasCells ? nearest_within(crowd, them, block, thinking, limit)
                              : nearest_in<false>(crowd, them, block, Box{});
  const Mask seeks = block.has<kSeeks>(crowd);
  Floats closest = nearest.squared_distance;
  if constexpr (kHasCells) {
    const Mask sought = And(And(thinking, closest > squared(limit)), Or(seeks, limit < vision));
    if (any(sought) && !them.is_single_cell()) seek(crowd, them, block, sought, nearest);
    closest = pick(sought, nearest.squared_distance, Min(closest, squared(limit)));
  }
  const Mask known = Or(seeks, nearest.squared_distance <= squared(vision));
  block.store(pick(known, nearest.id, all_ints(-1)), crowd.nearest);
  block.store(pick(known, nearest.squared_distance, all(kInfinity)), crowd.nearest_squared);
  block.store(pick(thinking, stored_gap(crowd, them, closest), block.load(crowd.opponent_gap)),
              crowd.opponent_gap);
}

template <bool kHasCells>
HWY_NOINLINE HWY_FLATTEN void sense_teams(Crowd& crowd, Tick tick) {
  std::int32_t* end = crowd.chosen.data();
  const Ints never = all_ints(std::numeric_limits<Tick>::max());
  Ints next = never;  // Each thinker brings it forward as it finishes.
  for (const Team team : kTeams) {
    for_each_block<kHasCells>(crowd.grids[team], [&](Block block) HWY_ATTR {
      const Ints thinks_in = pick(block.present(crowd), block.load(crowd.thinks_in), never);
      const Mask thinking = greater(all_ints(tick + 1), thinks_in);
      next = Min(next, pick(thinking, never, thinks_in));
      if (!any(thinking)) return;
      if constexpr (!kHasCells) see_allies<false>(crowd, crowd.grids[team], block);
      see_opponents<kHasCells>(crowd, crowd.grids[opponent_of(team)], block, thinking);
      list_places(block, thinking, end);
    });
  }
  crowd.next_thought = GetLane(MinOfLanes(IntTag(), next));
  crowd.thinkers = static_cast<std::uint32_t>(end - crowd.chosen.data());
}

void sense(Crowd& crowd, Tick tick) {
  crowd.has_cells() ? sense_teams<true>(crowd, tick) : sense_teams<false>(crowd, tick);
}
