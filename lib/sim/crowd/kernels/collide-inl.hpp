// Finds the pairs that overlap, and applies the pushes that crowd/overlaps.cpp works out for them.
// Each unit's pairs come in the order of its partners' places, at every width.

// All of a heap overlap each other, and a few pushes are enough to make it spread.
inline constexpr float kMostPushesInHeap = 4;

// Most units are known to be too far from everyone to be touching.
HWY_INLINE Mask may_touch(const Crowd& crowd, Block block, const Column& gap) {
  return And(block.load(gap) < block.load(crowd.radius) + all(crowd.largest_radius),
             block.present(crowd));
}

// Pushes each lane apart from those near who overlap it. Of two allies, the later one does that.
HWY_INLINE bool part_from(Crowd& crowd, Block block, Mask lanes, const Shortlist& near,
                          bool are_allies) {
  const Vectors position = block.load(crowd.position);
  const Floats radius = block.load(crowd.radius);
  Floats room = where(lanes, all(crowd.has_heap() ? kMostPushesInHeap : kInfinity));
  bool has_overlap = false;
  near.for_each([&](std::size_t other) HWY_ATTR {
    Mask overlaps = And(room > all(0), squared(all(crowd.position[other]) - position) <
                                           squared(radius + all(crowd.radius[other])));
    if (are_allies) overlaps = And(overlaps, block.comes_after(other));
    room = room - where(overlaps, all(1));
    for_each_lane(overlaps, [&](std::size_t lane) {
      push_apart(crowd, block.first + lane, other, are_allies);
      has_overlap = true;
    });
  });
  return has_overlap;
}

// Without a grid, the candidates are all so far who may touch anyone: those listed up to `end`.
template <bool kHasCells>
HWY_INLINE bool part_allies(Crowd& crowd, const Grid& us, Block block, std::int32_t*& end) {
  const Mask lanes = may_touch(crowd, block, crowd.ally_gap);
  if (!any(lanes)) return false;
  const Vectors position = block.load(crowd.position);
  const Floats contact = block.load(crowd.radius) + all(crowd.largest_radius);
  const Floats limit = where(lanes, squared(contact));
  if constexpr (!kHasCells) list_places(block, lanes, end);
  Shortlist near(end);
  const auto consider = [&](std::size_t ally) HWY_ATTR {
    const Mask is_near = squared(all(crowd.position[ally]) - position) < limit;
    near.add_if(ally, And(is_near, block.comes_after(ally)));
  };
  if constexpr (kHasCells) {
    const auto last = static_cast<std::uint32_t>(block.first + kLanes - 1);
    for_each_run<true>(us, bounds(lanes, position, contact, crowd), [&](Run run) HWY_ATTR {
      for (std::size_t ally = run.begin; ally < std::min(run.end, last); ++ally) consider(ally);
    });
  } else {
    for (const std::int32_t ally : Places(crowd.chosen.data(), end)) {
      consider(static_cast<std::size_t>(ally));
    }
  }
  return part_from(crowd, block, lanes, near, true);
}

// It measures the gap to the opponents too, which spares most of those in a fight the next look.
template <bool kHasCells>
HWY_INLINE bool part_opponents(Crowd& crowd, const Grid& them, Block block) {
  const Mask lanes = may_touch(crowd, block, crowd.opponent_gap);
  if (!any(lanes)) return false;
  const Vectors position = block.load(crowd.position);
  const Floats contact = block.load(crowd.radius) + all(crowd.largest_radius);
  const Floats limit = where(lanes, squared(contact));
  const Box box = kHasCells ? bounds(lanes, position, contact, crowd) : Box{};
  Floats closest = kHasCells ? limit : all(kInfinity);
  Shortlist near(crowd.chosen.data());
  for_each_place<kHasCells>(them, box, [&](std::size_t opponent) HWY_ATTR {
    const Floats gap_squared = squared(all(crowd.position[opponent]) - position);
    closest = Min(gap_squared, closest);
    near.add_if(opponent, gap_squared < limit);
  });
  block.store(pick(lanes, stored_gap(crowd, them, closest), block.load(crowd.opponent_gap)),
              crowd.opponent_gap);
  return part_from(crowd, block, lanes, near, false);
}

// A push takes away the velocity that it undoes, so that nobody aims ahead of one who is stuck.
// What rounding leaves of it is too little for a step.
HWY_INLINE Vectors slowed_by(const World& world, Vectors push, Vectors velocity) {
  const float per_second = 1 / world.rules->substep_seconds;
  const Floats undone = (all(0) - dot(push, velocity)) / Max(squared(push), all(kTiny));
  velocity = velocity + push * Min(Max(undone, all(0)), all(per_second));
  return where(Or(is_zero(push), squared(velocity) >= all(square(world.tolerance * per_second))),
               velocity);
}

HWY_NOINLINE HWY_FLATTEN float apply_pushes(World& world) {
  Crowd& crowd = world.crowd;
  crowd.settled = false;
  Floats longest = all(0);
  for (std::size_t first = 0; first < crowd.size; first += kLanes) {
    const Block block{first, crowd.size};
    Vectors push = block.load(crowd.push);
    const Mask pushed = Not(is_zero(push));
    if (!any(pushed)) continue;
    // In a heap of hundreds the sum would fling those on the rim across the map.
    const Floats most = block.load(crowd.radius) + all(crowd.largest_radius);
    if (const Mask flung = squared(push) > squared(most); any(flung)) {
      push = pick(flung, push * (most / Max(Sqrt(squared(push)), all(kTiny))), push);
      block.store(push, crowd.push);
    }
    const Steps steps = take_plain_steps(world, block, push);
    longest = Max(longest, steps.length);
    block.store(slowed_by(world, push, block.load(crowd.velocity)), crowd.velocity);
    for_each_lane(pushed, [&](std::size_t lane) {
      Unit& unit = world.units.writable()[crowd.unit_at(first + lane)];
      unit.position = crowd.position[first + lane];
      unit.velocity = crowd.velocity[first + lane];
    });
    for_each_unit(world, block, steps.over_ground,
                  [&](Unit& unit) { shove_over_ground(world, unit, crowd.push[unit.place]); });
    for_each_unit(world, block, steps.at_bank, [&](Unit& unit) { wade(world, unit); });
    block.store(all(Vec2{}), crowd.push);
  }
  return largest(longest);
}

template <bool kHasCells>
HWY_NOINLINE HWY_FLATTEN bool find_pushes(Crowd& crowd) {
  bool found = false;
  for (const Grid& us : crowd.grids.values) {
    std::int32_t* end = crowd.chosen.data();
    for_each_block<kHasCells>(
        us, [&](Block block) HWY_ATTR { found |= part_allies<kHasCells>(crowd, us, block, end); });
  }
  for_each_block<kHasCells>(crowd.grids[Team::squad], [&](Block block) HWY_ATTR {
    found |= part_opponents<kHasCells>(crowd, crowd.grids[Team::enemy], block);
  });
  return found;
}

float collide(World& world) {
  Crowd& crowd = world.crowd;
  // Of the two whom a gap parts, one's last step is known.
  const Floats closed_by_others = all(2 * std::exchange(crowd.drift, 0.0F) - crowd.longest_step);
  bool crowded = false;
  for (std::size_t first = 0; first < crowd.size; first += kLanes) {
    const Block block{first, crowd.size};
    const Floats closed = closed_by_others + block.load(crowd.step);
    const Floats ally_gap = block.load(crowd.ally_gap) - closed;
    const Floats opponent_gap = block.load(crowd.opponent_gap) - closed;
    block.store(ally_gap, crowd.ally_gap);
    block.store(opponent_gap, crowd.opponent_gap);
    crowded |=
        any(And(Min(ally_gap, opponent_gap) < all(2 * crowd.largest_radius), block.present(crowd)));
  }
  if (!crowded) return 0;
  const bool found = crowd.has_cells() ? find_pushes<true>(crowd) : find_pushes<false>(crowd);
  return found ? apply_pushes(world) : 0;
}
