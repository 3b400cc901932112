// Each unit's nearest opponent.

struct Nearest {
  Floats squared_distance;
  Ints id;

  static HWY_INLINE Nearest none() { return {all(kInfinity), all_ints(-1)}; }

  // Ties go to the lower id. That takes no work if the candidates come in id order.
  template <bool kInIdOrder>
  HWY_INLINE void consider(Floats its_squared, std::int32_t its_id) {
    Mask nearer = its_squared < squared_distance;
    if constexpr (!kInIdOrder) {
      nearer = Or(nearer, And(its_squared == squared_distance, greater(id, all_ints(its_id))));
    }
    id = pick(nearer, all_ints(its_id), id);
    squared_distance = Min(squared_distance, its_squared);
  }
};

template <bool kHasCells>
HWY_INLINE Nearest nearest_in(const Crowd& crowd, const Grid& them, Block block, const Box& box) {
  const Vectors position = block.load(crowd.position);
  Nearest nearest = Nearest::none();
  for_each_place<kHasCells>(them, box, [&](std::size_t opponent) HWY_ATTR {
    const Vectors other = all(crowd.position[opponent]);
    nearest.consider<!kHasCells>(squared(other - position), crowd.id[opponent]);
  });
  return nearest;
}

// The nearest is seldom much farther than it last was, so it looks only that far at first.
// A wrong guess costs a second look, and changes nothing.
HWY_INLINE Nearest nearest_within(const Crowd& crowd, const Grid& them, Block block, Mask thinking,
                                  Floats limit) {
  const Floats last = Sqrt(block.load(crowd.nearest_squared));
  Floats reach =
      Min(pick(last == all(kInfinity), all(3 * crowd.skin), last) + all(crowd.skin), limit);
  while (true) {
    const Box box = bounds(thinking, block.load(crowd.position), reach, crowd);
    const Nearest nearest = nearest_in<true>(crowd, them, block, box);
    const Mask missed =
        And(thinking, And(nearest.squared_distance > squared(reach), reach < limit));
    if (!any(missed)) return nearest;
    reach = pick(missed, Min(Sqrt(nearest.squared_distance) * all(kRoundingMargin), limit), reach);
  }
}

HWY_INLINE Floats squared_distance_to(const Box& box, Vectors from) {
  const Vectors before = all(box.min) - from;
  const Vectors beyond = from - all(box.max);
  return squared(
      Vectors{Max(Max(before.x, beyond.x), all(0)), Max(Max(before.y, beyond.y), all(0))});
}

// Finds the nearest at any distance, by skipping each box that is farther than the best so far.
// The best is good from the start if the search begins with the box nearest to one lane.
HWY_NOINLINE void seek(const Crowd& crowd, Grid& them, Block block, Mask sought, Nearest& found) {
  if (them.strips.empty()) build_patches(them, crowd.position);
  if (them.strips.empty()) return;  // All who are felt have just fallen.
  const Vectors position = block.load(crowd.position);
  Nearest nearest = found;
  const auto may_hold_nearer = [&](const Patch& patch) HWY_ATTR {
    return any(And(sought, squared_distance_to(patch.box, position) <= nearest.squared_distance));
  };
  const auto search = [&](const Patch& patch) HWY_ATTR {
    if (!may_hold_nearer(patch)) return;
    for (std::uint32_t place = patch.run.begin; place < patch.run.end; ++place) {
      const Vectors other = all(crowd.position[place]);
      nearest.consider<false>(squared(other - position), crowd.id[place]);
    }
  };
  const auto patches_of = [&](const Patch& strip) {
    return std::span(them.patches).subspan(strip.run.begin, strip.run.size());
  };
  const auto first_sought = static_cast<std::size_t>(std::countr_zero(bits_of(sought)));
  const auto gap = [from = crowd.position[block.first + first_sought]](const Patch& patch) {
    return distance_squared(from, patch.box.clamp(from));
  };

  search(std::ranges::min(patches_of(std::ranges::min(them.strips, {}, gap)), {}, gap));
  for (const Patch& strip : them.strips) {
    if (!may_hold_nearer(strip)) continue;
    for (const Patch& patch : patches_of(strip)) search(patch);
  }
  found = nearest;
}
