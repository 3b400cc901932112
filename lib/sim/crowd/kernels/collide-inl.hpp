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

// Most units were too far from everyone, before this tick's steps, to be touching now.
HWY_INLINE Mask may_touch(const World& world, Block block, Floats closest_squared) {
  const Crowd& crowd = world.crowd;
  const Floats safe = block.load(crowd.radius) + block.load(crowd.step) +
                      all(crowd.largest_radius + crowd.drift + step_margin(world));
  return And(closest_squared < squared(safe * all(kRoundingMargin)), block.present(crowd));
}

// Returns whether anyone of the team overlaps anyone.
template <bool kHasCells>
HWY_NOINLINE HWY_FLATTEN bool find_pushes(World& world, const Grid& us, const Grid& them) {
  Crowd& crowd = world.crowd;
  bool anyone_pushed = false;
  for_each_block<kHasCells>(us, [&](Block block) HWY_ATTR {
    const Floats contact = block.load(crowd.radius) + all(crowd.largest_radius);
    Vectors push = all(Vec2{});
    bool pushed = false;
    const auto meet = [&](const Grid& others, const Column& closest_squared) HWY_ATTR {
      const Mask crowded = may_touch(world, block, block.load(closest_squared));
      if (!any(crowded)) return;
      const Box box =
          kHasCells ? bounds(crowded, block.load(crowd.position), contact, crowd.slack()) : Box{};
      for_each_run<kHasCells>(others, box, [&](Run run) HWY_ATTR {
        pushed |= add_pushes(crowd, block, crowded, run, push);
      });
    };
    meet(us, crowd.closest_ally_squared);
    meet(them, crowd.closest_opponent_squared);
    // In a heap of hundreds the sum would fling those on the rim across the map.
    if (pushed) push = push * Min(contact / Max(Sqrt(squared(push)), all(kTiny)), all(1));
    block.store(push, crowd.push);
    anyone_pushed |= pushed;
  });
  return anyone_pushed;
}

HWY_NOINLINE HWY_FLATTEN float apply_pushes(World& world) {
  Crowd& crowd = world.crowd;
  crowd.changed = true;
  Floats longest = all(0);
  for (std::size_t first = 0; first < crowd.size; first += kLanes) {
    const Block block{first, crowd.size};
    const Vectors push = where(block.has<kPresent>(crowd), block.load(crowd.push));
    if (!any(Not(is_zero(push)))) continue;
    const Steps steps = take_plain_steps(world, block, push);
    longest = Max(longest, steps.length);
    for_each_unit(world, block, steps.in_cell,
                  [&](Unit& unit) { unit.position = crowd.position[unit.place]; });
    for_each_unit(world, block, steps.over_ground,
                  [&](Unit& unit) { shove_over_ground(world, unit, crowd.push[unit.place]); });
    wade(world, block, steps.in_cell);
  }
  return largest(longest);
}

template <bool kHasCells>
HWY_NOINLINE float push_apart(World& world) {
  const Grid& ours = world.crowd.grids[Team::squad];
  const Grid& theirs = world.crowd.grids[Team::enemy];
  const bool ours_pushed = find_pushes<kHasCells>(world, ours, theirs);
  const bool theirs_pushed = find_pushes<kHasCells>(world, theirs, ours);
  return ours_pushed || theirs_pushed ? apply_pushes(world) : 0;
}

float collide(World& world) {
  const Crowd& crowd = world.crowd;
  for (std::size_t first = 0; first < crowd.size; first += kLanes) {
    const Block block{first, crowd.size};
    const Floats closest =
        Min(block.load(crowd.closest_ally_squared), block.load(crowd.closest_opponent_squared));
    if (!any(may_touch(world, block, closest))) continue;
    return crowd.has_cells() ? push_apart<true>(world) : push_apart<false>(world);
  }
  return 0;
}
