// What each unit sees of the awake: its allies' flock, and its opponents.

// Few blocks have anyone who may retreat, so that is a loop of its own.
template <bool kHasCells>
HWY_INLINE void tally_opponents(Crowd& crowd, const Grid& them, Block block, const Box& box) {
  const Vectors position = block.load(crowd.position);
  const Floats vision = block.load(crowd.vision);
  Floats count = all(0);
  Vectors offsets = all(Vec2{});
  for_each_run<kHasCells>(them, box, [&](Run run) HWY_ATTR {
    for (std::size_t opponent = run.begin; opponent < run.end; ++opponent) {
      const Vectors offset = all(crowd.position[opponent]) - position;
      const Mask seen = squared(offset) <= squared(vision);
      add_where(seen, count, all(1));
      add_where(seen, offsets, offset);
    }
  });
  block.store(count, crowd.opponents);
  block.store(offsets, crowd.to_opponents);
}

// Returns a squared distance that no opponent is closer than.
template <bool kHasCells>
HWY_INLINE Floats look_for_opponents(Crowd& crowd, Grid& them, Block block, const Box& box) {
  const Floats vision = block.load(crowd.vision);
  Nearest nearest =
      kHasCells ? nearest_in_sight(crowd, them, block) : nearest_in<false>(crowd, them, block, box);
  const Floats closest = nearest.squared_distance;
  const Mask seen = closest <= squared(vision);
  const Mask seeks = block.has<kSeeks>(crowd);
  if constexpr (kHasCells) {
    const Mask sought = but_not(And(seeks, block.used()), seen);
    if (any(sought) && !them.is_single_cell()) seek(crowd, them, block, sought, nearest);
  }

  const Mask known = Or(seen, seeks);
  block.store(pick(known, nearest.id, all_ints(-1)), crowd.nearest);
  block.store(pick(known, nearest.squared_distance, all(kInfinity)), crowd.nearest_squared);
  block.store(nearest.position, crowd.nearest_position);
  block.store(where(seen, all(1)), crowd.opponents);
  if (any(block.has<kTallies>(crowd))) {
    tally_opponents<kHasCells>(crowd, them, block, box);
  }
  return kHasCells ? Min(closest, squared(vision)) : closest;
}

template <bool kHasCells>
HWY_INLINE void sense_team(Crowd& crowd, const Grid& us, Grid& them) {
  for_each_block<kHasCells>(us, [&](Block block) HWY_ATTR {
    const Floats reach = Max(block.load(crowd.vision), block.load(crowd.separation_radius));
    const Box box =
        kHasCells ? bounds(block.present(crowd), block.load(crowd.position), reach, crowd.shift)
                  : Box{};
    const Floats ally = flock<kHasCells>(crowd, us, block, box);
    // Those beyond the box were not looked at.
    block.store(kHasCells ? Min(ally, squared(reach)) : ally, crowd.closest_ally_squared);
    block.store(look_for_opponents<kHasCells>(crowd, them, block, box),
                crowd.closest_opponent_squared);
  });
}

template <bool kHasCells>
HWY_NOINLINE HWY_FLATTEN void sense_teams(Crowd& crowd) {
  sense_team<kHasCells>(crowd, crowd.grids[Team::squad], crowd.grids[Team::enemy]);
  sense_team<kHasCells>(crowd, crowd.grids[Team::enemy], crowd.grids[Team::squad]);
}

void sense(Crowd& crowd) {
  crowd.has_cells() ? sense_teams<true>(crowd) : sense_teams<false>(crowd);
}
