// What each unit sees of the awake: its allies' flock, and its opponents.

// Returns the squared distance to the closest ally.
template <bool kHasCells>
HWY_INLINE Floats flock(Crowd& crowd, const Grid& us, Block block, const Box& box) {
  const Vectors position = block.load(crowd.position);
  const Ints id = block.load(crowd.id);
  const Floats vision = block.load(crowd.vision);
  const Floats radius = Max(block.load(crowd.separation_radius), all(kTiny));
  const Floats per_radius = all(1) / radius;
  Floats closest = all(kInfinity);
  Floats count = all(0);
  Vectors offsets = all(Vec2{});
  Vectors velocities = all(Vec2{});
  Vectors separation = all(Vec2{});

  for_each_run<kHasCells>(us, box, [&](Run run) HWY_ATTR {
    for (std::size_t ally = run.begin; ally < run.end; ++ally) {
      const Vectors offset = all(crowd.position[ally]) - position;
      const Floats gap_squared =
          pick(equal(id, all_ints(crowd.id[ally])), all(kInfinity), squared(offset));
      closest = Min(closest, gap_squared);
      const Mask seen = gap_squared <= squared(vision);
      add_where(seen, count, all(1));
      add_where(seen, offsets, offset);
      add_where(seen, velocities, all(crowd.velocity[ally]));

      const Mask close = gap_squared < squared(radius);
      if (!any(close)) continue;  // A root and a division cost more than a branch.
      const Floats away = per_radius - all(1) / Sqrt(Max(gap_squared, all(kTiny)));
      add_where(close, separation, offset * away);
    }
  });

  // A mean over what is in sight, divided by vision, is no longer than 1 already.
  const Floats divisor = Max(count, all(1));
  const Floats pace = Max(divisor * block.load(crowd.speed), Sqrt(squared(velocities)));
  block.store(count, crowd.allies);
  block.store(capped(separation, all(1)), crowd.separation);
  block.store(offsets * (all(1) / Max(divisor * vision, all(kTiny))), crowd.cohesion);
  block.store(velocities * (all(1) / Max(pace, all(kTiny))), crowd.alignment);
  return closest;
}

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

// Returns the squared distance to the closest opponent in the box.
template <bool kHasCells>
HWY_INLINE Floats look_for_opponents(Crowd& crowd, Grid& them, Block block, const Box& box) {
  const Vectors position = block.load(crowd.position);
  Nearest nearest = Nearest::none();
  for_each_run<kHasCells>(them, box, [&](Run run) HWY_ATTR {
    for (std::size_t opponent = run.begin; opponent < run.end; ++opponent) {
      const Vectors other = all(crowd.position[opponent]);
      nearest.consider<!kHasCells>(squared(other - position), crowd.id[opponent], other);
    }
  });
  const Floats closest = nearest.squared_distance;
  const Mask seen = closest <= squared(block.load(crowd.vision));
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
  if (any(And(block.has<kTallies>(crowd), block.used()))) {
    tally_opponents<kHasCells>(crowd, them, block, box);
  }
  return closest;
}

template <bool kHasCells>
HWY_INLINE void sense_teams(Crowd& crowd) {
  for (const Team team : kTeams) {
    const Grid& us = crowd.grids[team];
    Grid& them = crowd.grids[opponent_of(team)];
    for_each_block<kHasCells>(us, [&](Block block) HWY_ATTR {
      const Floats reach = Max(block.load(crowd.vision), block.load(crowd.separation_radius));
      const Box box = kHasCells ? bounds(block.used(), block.load(crowd.position), reach) : Box{};
      const Floats ally = flock<kHasCells>(crowd, us, block, box);
      const Floats opponent = look_for_opponents<kHasCells>(crowd, them, block, box);
      // Those beyond the box were not looked at.
      block.store(kHasCells ? Min(ally, squared(reach)) : ally, crowd.closest_ally_squared);
      block.store(kHasCells ? Min(opponent, squared(reach)) : opponent,
                  crowd.closest_opponent_squared);
    });
  }
}

HWY_FLATTEN void sense(Crowd& crowd) {
  crowd.has_cells() ? sense_teams<true>(crowd) : sense_teams<false>(crowd);
}
