// Units that overlap give way in proportion to how fast they move, so nobody shoves one who stands.
// All pushes are found before any is applied.

// For two units on one point: a direction that looks random, and is opposite for the other.
HWY_INLINE Vectors parting_direction(Ints id, std::int32_t other) {
  const hn::RebindToUnsigned<Tag> wrapping;
  const auto difference = BitCast(wrapping, id - all_ints(other));
  return {ConvertTo(Tag(), BitCast(IntTag(), difference * Set(wrapping, 0xc13fa9a9))),
          ConvertTo(Tag(), BitCast(IntTag(), difference * Set(wrapping, 0x91e10da5)))};
}

// Adds the push of one other, if it overlaps any lane. Returns whether it does.
HWY_INLINE bool add_push(const Crowd& crowd, Block block, Mask lanes, std::size_t other,
                         Vectors& push) {
  const Ints id = block.load(crowd.id);
  Vectors offset = all(crowd.position[other]) - block.load(crowd.position);
  const Floats gap_squared = squared(offset);
  const Floats contact = block.load(crowd.radius) + all(crowd.radius[other]);
  const Mask overlaps =
      but_not(And(gap_squared < squared(contact), lanes), equal(id, all_ints(crowd.id[other])));
  if (!any(overlaps)) return false;

  const Floats gap = Sqrt(gap_squared);
  Floats offset_length = gap;
  const Mask same_point = And(overlaps, gap_squared < all(kTiny));
  if (HWY_UNLIKELY(any(same_point))) {
    offset = pick(same_point, parting_direction(id, crowd.id[other]), offset);
    offset_length = Sqrt(squared(offset));
  }
  // If both stand, those who can walk give way; and if neither can, both do.
  const Floats step = block.load(crowd.step);
  const Floats steps = step + all(crowd.step[other]);
  const Mask stand = steps == all(0);
  const Floats can_walk = where(block.has<kCanWalk>(crowd), all(1));
  const Floats own = pick(stand, can_walk + all(crowd.has(other, kCanWalk) ? 0 : 1), step);
  const Floats both = pick(stand, all(2), steps);
  add_where(overlaps, push,
            offset * ((gap - contact) * own / Max(offset_length * both, all(kTiny))));
  return true;
}

// Most units are known to be too far from everyone to be touching.
HWY_INLINE Mask may_touch(const Crowd& crowd, Block block, const Column& gap, float contacts = 1) {
  return And(block.load(gap) < all(contacts * 2 * crowd.largest_radius), block.present(crowd));
}

// The gap to opponents is measured again up to this many distances of contact, which spares most of
// those in a fight a look in the next ticks.
inline constexpr float kMeasuredContacts = 1.5F;

// Those whom some lanes of a block may touch. Without a grid, that is all who may touch anyone.
template <bool kHasCells>
struct Candidates {
  const Grid& grid;
  Places listed;

  template <class Visit>
  HWY_INLINE void for_each(const Crowd& crowd, Block block, Mask lanes, Floats reach,
                           Visit visit) const {
    if constexpr (kHasCells) {
      const Box box = bounds(lanes, block.load(crowd.position), reach, crowd);
      for_each_run<true>(grid, box, [&](Run run) HWY_ATTR {
        for (std::size_t other = run.begin; other < run.end; ++other) visit(other);
      });
    } else {
      for (const std::int32_t other : listed) visit(static_cast<std::size_t>(other));
    }
  }

  HWY_INLINE void list(const Crowd& crowd, const Column& gap, float contacts, std::int32_t*& end) {
    if constexpr (!kHasCells) {
      const std::int32_t* const begin = end;
      for_each_block<false>(grid, [&](Block block) HWY_ATTR {
        list_places(block, may_touch(crowd, block, gap, contacts), end);
      });
      listed = {begin, end};
    }
  }
};

// Whom any of a team overlaps, or may.
struct Overlaps {
  bool ally = false;
  bool opponent = false;
};

template <bool kHasCells>
HWY_INLINE Overlaps possible_overlaps(const Crowd& crowd, const Grid& us) {
  Overlaps possible;
  for_each_block<kHasCells>(us, [&](Block block) HWY_ATTR {
    possible.ally |= any(may_touch(crowd, block, crowd.ally_gap));
    possible.opponent |= any(may_touch(crowd, block, crowd.opponent_gap));
  });
  return possible;
}

template <bool kHasCells>
HWY_NOINLINE HWY_FLATTEN Overlaps find_pushes(World& world, const Grid& us, const Grid& them,
                                              Overlaps possible) {
  Crowd& crowd = world.crowd;
  std::int32_t* end = crowd.chosen.data();
  Candidates<kHasCells> allies{us, {}};
  Candidates<kHasCells> opponents{them, {}};
  if (possible.ally) allies.list(crowd, crowd.ally_gap, 1, end);
  if (possible.opponent) opponents.list(crowd, crowd.opponent_gap, kMeasuredContacts, end);
  Overlaps overlaps;
  for_each_block<kHasCells>(us, [&](Block block) HWY_ATTR {
    const Vectors position = block.load(crowd.position);
    const Floats contact = block.load(crowd.radius) + all(crowd.largest_radius);
    Vectors push = all(Vec2{});

    if (Mask lanes = may_touch(crowd, block, crowd.ally_gap); any(lanes)) {
      const Mask slips_past = Or(block.has<kIsPlayer>(crowd), block.has<kSqueezes>(crowd));
      lanes = but_not(lanes, And(slips_past, block.load(crowd.step) > all(0)));
      if (any(lanes)) {
        allies.for_each(crowd, block, lanes, contact, [&](std::size_t other) HWY_ATTR {
          overlaps.ally |= add_push(crowd, block, lanes, other, push);
        });
      }
    }
    if (const Mask lanes = may_touch(crowd, block, crowd.opponent_gap);
        possible.opponent && any(lanes)) {
      const Floats reach = all(kMeasuredContacts * 2 * crowd.largest_radius);
      Floats closest = squared(reach);
      opponents.for_each(crowd, block, lanes, reach, [&](std::size_t other) HWY_ATTR {
        closest = Min(squared(all(crowd.position[other]) - position), closest);
        overlaps.opponent |= add_push(crowd, block, lanes, other, push);
      });
      block.store(pick(lanes, stored_gap(crowd, them, closest), block.load(crowd.opponent_gap)),
                  crowd.opponent_gap);
    }

    // In a heap of hundreds the sum would fling those on the rim across the map.
    if (any(squared(push) > squared(contact))) {
      push = pick(squared(push) > squared(contact),
                  push * (contact / Max(Sqrt(squared(push)), all(kTiny))), push);
    }
    block.store(push, crowd.push);
  });
  return overlaps;
}

// A push takes away the velocity that it undoes, so that nobody aims ahead of one who is stuck.
HWY_INLINE Vectors slowed_by(Vectors push, Vectors velocity, float substep_seconds) {
  const Floats undone = (all(0) - dot(push, velocity)) / Max(squared(push), all(kTiny));
  return velocity + push * Min(Max(undone, all(0)), all(1 / substep_seconds));
}

HWY_NOINLINE HWY_FLATTEN float apply_pushes(World& world) {
  Crowd& crowd = world.crowd;
  crowd.settled = false;
  Floats longest = all(0);
  for (std::size_t first = 0; first < crowd.size; first += kLanes) {
    const Block block{first, crowd.size};
    const Vectors push = where(block.has<kPresent>(crowd), block.load(crowd.push));
    if (!any(Not(is_zero(push)))) continue;
    const Steps steps = take_plain_steps(world, block, push);
    longest = Max(longest, steps.length);
    block.store(slowed_by(push, block.load(crowd.velocity), world.rules->substep_seconds),
                crowd.velocity);
    for_each_lane(Not(is_zero(push)), [&](std::size_t lane) {
      Unit& unit = world.units.writable()[crowd.unit_at(first + lane)];
      unit.position = crowd.position[first + lane];
      unit.velocity = crowd.velocity[first + lane];
    });
    for_each_unit(world, block, steps.over_ground,
                  [&](Unit& unit) { shove_over_ground(world, unit, crowd.push[unit.place]); });
    for_each_unit(world, block, steps.at_bank, [&](Unit& unit) { wade(world, unit); });
  }
  return largest(longest);
}

// Opponents overlap in pairs, so what the first team finds holds for the second.
template <bool kHasCells>
HWY_NOINLINE HWY_FLATTEN float push_apart(World& world) {
  const Grid& ours = world.crowd.grids[Team::squad];
  const Grid& theirs = world.crowd.grids[Team::enemy];
  const Overlaps our_risk = possible_overlaps<kHasCells>(world.crowd, ours);
  const bool theirs_are_close = possible_overlaps<kHasCells>(world.crowd, theirs).ally;
  if (!our_risk.ally && !our_risk.opponent && !theirs_are_close) return 0;
  const Overlaps first = find_pushes<kHasCells>(world, ours, theirs, our_risk);
  if (!first.ally && !first.opponent && !theirs_are_close) return 0;
  const Overlaps second =
      find_pushes<kHasCells>(world, theirs, ours, {theirs_are_close, first.opponent});
  return first.ally || first.opponent || second.ally ? apply_pushes(world) : 0;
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
  return crowd.has_cells() ? push_apart<true>(world) : push_apart<false>(world);
}
