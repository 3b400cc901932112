// Units that overlap each move by half of the overlap. All pushes are found before any is applied.

// For two units on one point: a direction that looks random, and is opposite for the other.
HWY_INLINE Vectors parting_direction(Ints id, std::int32_t other) {
  const hn::RebindToUnsigned<Tag> wrapping;
  const auto difference = BitCast(wrapping, id - all_ints(other));
  return {ConvertTo(Tag(), BitCast(IntTag(), difference * Set(wrapping, 0xc13fa9a9))),
          ConvertTo(Tag(), BitCast(IntTag(), difference * Set(wrapping, 0x91e10da5)))};
}

// Returns whether any lane overlaps anyone in the run.
HWY_INLINE bool add_pushes(const Crowd& crowd, Block block, Mask crowded, Run run, Vectors& push) {
  const Vectors position = block.load(crowd.position);
  const Floats radius = block.load(crowd.radius);
  const Ints id = block.load(crowd.id);
  bool pushed = false;
  for (std::size_t other = run.begin; other < run.end; ++other) {
    Vectors offset = all(crowd.position[other]) - position;
    const Floats gap_squared = squared(offset);
    const Floats contact = radius + all(crowd.radius[other]);
    const Mask overlaps =
        but_not(And(gap_squared < squared(contact), crowded), equal(id, all_ints(crowd.id[other])));
    if (HWY_LIKELY(!any(overlaps))) continue;

    const Floats gap = Sqrt(gap_squared);
    Floats offset_length = gap;
    const Mask same_point = And(overlaps, gap_squared < all(kTiny));
    if (HWY_UNLIKELY(any(same_point))) {
      offset = pick(same_point, parting_direction(id, crowd.id[other]), offset);
      offset_length = Sqrt(squared(offset));
    }
    const Floats share = (gap - contact) * all(0.5F) / Max(offset_length, all(kTiny));
    add_where(overlaps, push, offset * share);
    pushed = true;
  }
  return pushed;
}

// Returns whether anyone overlaps.
template <bool kHasCells>
HWY_INLINE bool find_pushes(Crowd& crowd, float tolerance) {
  bool anyone_pushed = false;
  for (const Team team : kTeams) {
    for_each_block<kHasCells>(crowd.grids[team], [&](Block block) HWY_ATTR {
      const Floats contact = block.load(crowd.radius) + all(crowd.largest_radius);
      // Most units were too far from everyone, before this tick's steps, to be touching now.
      const Floats safe =
          (contact + block.load(crowd.step) + all(crowd.drift)) * all(1.001F) + all(tolerance);
      Vectors push = all(Vec2{});
      bool pushed = false;
      const auto meet = [&](Team others, const Column& closest_squared) HWY_ATTR {
        const Mask crowded = And(block.load(closest_squared) < squared(safe), block.used());
        if (!any(crowded)) return;
        const Box box =
            kHasCells ? bounds(crowded, block.load(crowd.position), contact + all(crowd.drift))
                      : Box{};
        for_each_run<kHasCells>(crowd.grids[others], box, [&](Run run) HWY_ATTR {
          pushed |= add_pushes(crowd, block, crowded, run, push);
        });
      };
      meet(team, crowd.closest_ally_squared);
      meet(opponent_of(team), crowd.closest_opponent_squared);
      // In a heap of hundreds the sum would fling those on the rim across the map.
      if (pushed) push = capped(push, contact);
      anyone_pushed |= pushed;
      block.store(push, crowd.push);
    });
  }
  return anyone_pushed;
}

HWY_FLATTEN float collide(World& world) {
  Crowd& crowd = world.crowd;
  const bool pushed = crowd.has_cells() ? find_pushes<true>(crowd, world.tolerance)
                                        : find_pushes<false>(crowd, world.tolerance);
  if (!pushed) return 0;
  crowd.changed = true;
  Floats longest = all(0);
  float longest_shove = 0;
  for (std::size_t first = 0; first < crowd.size; first += kLanes) {
    const Block block{first, crowd.size};
    const Vectors push = where(block.has<kPresent>(crowd), block.load(crowd.push));
    const Steps steps = take_plain_steps(world, block, push, hn::FirstN(Tag(), 0));
    longest = Max(longest, steps.length);
    for_each_lane(Not(is_zero(push)), [&](std::size_t lane) {
      world.units[crowd.unit_at(first + lane)].position = crowd.position[first + lane];
    });
    for_each_lane(steps.over_ground, [&](std::size_t lane) {
      Unit& unit = world.units[crowd.unit_at(first + lane)];
      longest_shove =
          std::max(longest_shove, shove_over_ground(world, unit, crowd.push[first + lane]));
    });
  }
  return std::max(largest(longest), longest_shove);
}
