// Each lane is one unit, and the others are broadcast to it in the crowd's order. So a lane adds
// the same numbers in the same order whatever the width, and whoever shares its vector.
#include "sim/kernels.hpp"

// Scalable vectors cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/kernels.cpp"
#include <hwy/foreach_target.h>  // Compiles this file once for each instruction set.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace skerry::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Up to one vector of neighbouring units from one row of the grid. Lanes past `count` hold other
// units' values: their results are overwritten by the next block, or land in the padding.
template <std::size_t kWidth>
class Block {
 public:
  using Tag = hn::CappedTag<float, kWidth>;
  static constexpr auto kLanes = static_cast<std::uint32_t>(hn::MaxLanes(Tag()));

  Block(Crowd& us, std::uint32_t first, std::uint32_t count)
      : us_(us),
        first_(first),
        count_(count),
        position_(load(us.position)),
        id_(hn::LoadU(IdTag(), &us.id[first])) {}

  HWY_INLINE void sense_and_flock(Crowd& them) {
    const Floats vision = load(us_.vision);
    const Floats reach = Max(vision, load(us_.separation_radius));
    const Box box = us_.grid.is_single_cell() && them.grid.is_single_cell() ? Box{} : bounds(reach);
    const Floats closest_ally = flock(box, vision);
    Nearest nearest = look_for_opponents(them, box, vision);
    store(Min(Min(closest_ally, nearest.squared), reach * reach), us_.closest_squared);

    const Mask unseen = nearest.squared > vision * vision;
    const Mask seeks = load(us_.seeks) > all(0);
    const Mask sought = And(And(unseen, seeks), hn::FirstN(Tag(), count_));
    if (!them.grid.is_single_cell() && !AllFalse(Tag(), sought)) seek(them, sought, nearest);
    const Mask unknown = AndNot(seeks, unseen);
    store(IfThenElse(unknown, all(kInfinity), nearest.squared), us_.nearest_squared);
    StoreU(IfThenElse(as_ids(unknown), all_ids(-1), nearest.id), IdTag(), &us_.nearest[first_]);
  }

  HWY_INLINE bool find_pushes(const Crowd& them, float drift) {
    const Floats radius = load(us_.radius);
    const Floats contact = radius + all(std::max(us_.largest_radius, them.largest_radius));
    // Most units were too far from everyone, before this tick's steps, to be touching now.
    const Floats safe = (contact + all(2 * drift)) * all(1.001F);
    const Mask crowded = And(load(us_.closest_squared) < safe * safe, hn::FirstN(Tag(), count_));
    Vectors push{all(0), all(0)};
    bool pushed = false;
    if (!AllFalse(Tag(), crowded)) {
      const Box box =
          us_.grid.is_single_cell() && them.grid.is_single_cell() ? Box{} : bounds(safe);
      pushed = add_pushes(us_, box, radius, push);
      pushed |= add_pushes(them, box, radius, push);
      // In a heap of hundreds the sum would fling those on the rim across the map.
      if (pushed) push = capped(push, contact);
    }
    store(push, us_.push);
    return pushed;
  }

 private:
  using IdTag = hn::RebindToSigned<Tag>;
  using Floats = hn::Vec<Tag>;
  using Ids = hn::Vec<IdTag>;
  using Mask = hn::Mask<Tag>;

  struct Vectors {
    Floats x;
    Floats y;
  };
  struct Nearest {
    Floats squared;
    Ids id;
  };

  static constexpr float kTiny = 1e-18F;  // Keeps a division by zero out.

  static HWY_INLINE Floats all(float value) { return Set(Tag(), value); }
  static HWY_INLINE Ids all_ids(std::int32_t value) { return Set(IdTag(), value); }
  static HWY_INLINE auto as_ids(Mask mask) { return RebindMask(IdTag(), mask); }
  static HWY_INLINE Floats length_squared(Vectors v) { return v.x * v.x + v.y * v.y; }
  static HWY_INLINE Vectors scaled(Vectors v, Floats by) { return {v.x * by, v.y * by}; }
  static HWY_INLINE Vectors capped(Vectors v, Floats limit) {
    return scaled(v, limit / Max(Max(Sqrt(length_squared(v)), limit), all(kTiny)));
  }
  static HWY_INLINE void add_where(Mask mask, Floats& sum, Floats value) {
    sum = IfThenElse(mask, sum + value, sum);
  }
  static HWY_INLINE void add_where(Mask mask, Vectors& sum, Vectors value) {
    add_where(mask, sum.x, value.x);
    add_where(mask, sum.y, value.y);
  }

  HWY_INLINE Floats load(const Crowd::Column& column) const {
    return LoadU(Tag(), &column[first_]);
  }
  HWY_INLINE Vectors load(const Crowd::VectorColumn& column) const {
    return {load(column.x), load(column.y)};
  }
  HWY_INLINE void store(Floats value, Crowd::Column& column) const {
    StoreU(value, Tag(), &column[first_]);
  }
  HWY_INLINE void store(Vectors value, Crowd::VectorColumn& column) const {
    store(value.x, column.x);
    store(value.y, column.y);
  }
  HWY_INLINE Vectors offset_to(const Crowd& crowd, std::uint32_t place) const {
    return {all(crowd.position.x[place]) - position_.x, all(crowd.position.y[place]) - position_.y};
  }
  HWY_INLINE Mask is_other_than(std::int32_t id) const {
    return RebindMask(Tag(), id_ != all_ids(id));
  }

  // The box that holds all within `reach` of any lane, with a margin for rounding.
  HWY_INLINE Box bounds(Floats reach) const {
    const Mask used = hn::FirstN(Tag(), count_);
    const Floats margin = reach * all(1.001F) + all(1e-5F);
    return {{least(used, position_.x - margin), least(used, position_.y - margin)},
            {-least(used, Neg(position_.x + margin)), -least(used, Neg(position_.y + margin))}};
  }
  static HWY_INLINE float least(Mask used, Floats values) {
    return GetLane(MinOfLanes(Tag(), IfThenElse(used, values, all(kInfinity))));
  }

  // Returns the squared distance to the closest ally.
  HWY_INLINE Floats flock(const Box& box, Floats vision) {
    const Floats radius = Max(load(us_.separation_radius), all(kTiny));
    const Floats per_radius = all(1) / radius;
    Floats closest = all(kInfinity);
    Floats count = all(0);
    Vectors offsets{all(0), all(0)};
    Vectors velocities = offsets;
    Vectors separation = offsets;

    const Window window = us_.grid.window(box);
    for (std::uint32_t row = window.top; row < window.bottom; ++row) {
      const Run run = us_.grid.run(window, row);
      for (std::uint32_t ally = run.begin; ally < run.end; ++ally) {
        const Vectors offset = offset_to(us_, ally);
        const Floats squared =
            IfThenElse(is_other_than(us_.id[ally]), length_squared(offset), all(kInfinity));
        closest = Min(closest, squared);
        const Mask seen = squared <= vision * vision;
        add_where(seen, count, all(1));
        add_where(seen, offsets, offset);
        add_where(seen, velocities, {all(us_.velocity.x[ally]), all(us_.velocity.y[ally])});

        const Mask close = squared < radius * radius;
        if (AllFalse(Tag(), close)) continue;  // A root and a division cost more than a branch.
        const Floats away = per_radius - all(1) / Sqrt(Max(squared, all(kTiny)));
        add_where(close, separation, scaled(offset, away));
      }
    }

    // A mean over what is in sight, divided by vision, is no longer than 1 already.
    const Floats divisor = Max(count, all(1));
    store(count, us_.allies);
    store(capped(separation, all(1)), us_.separation);
    store(scaled(offsets, all(1) / Max(divisor * vision, all(kTiny))), us_.cohesion);
    const Floats pace = Max(divisor * load(us_.speed), Sqrt(length_squared(velocities)));
    store(scaled(velocities, all(1) / Max(pace, all(kTiny))), us_.alignment);
    return closest;
  }

  // Ties go to the lower id, so the order of the candidates does not matter.
  static HWY_INLINE void consider(Nearest& nearest, Floats squared, std::int32_t id) {
    const Ids tied =
        IfThenElse(as_ids(squared == nearest.squared), Min(nearest.id, all_ids(id)), nearest.id);
    nearest.id = IfThenElse(as_ids(squared < nearest.squared), all_ids(id), tied);
    nearest.squared = Min(nearest.squared, squared);
  }

  HWY_INLINE Nearest look_for_opponents(const Crowd& them, const Box& box, Floats vision) {
    Nearest nearest{all(kInfinity), all_ids(-1)};
    Floats count = all(0);
    Vectors offsets{all(0), all(0)};
    const Window window = them.grid.window(box);
    for (std::uint32_t row = window.top; row < window.bottom; ++row) {
      const Run run = them.grid.run(window, row);
      for (std::uint32_t opponent = run.begin; opponent < run.end; ++opponent) {
        const Vectors offset = offset_to(them, opponent);
        const Floats squared = length_squared(offset);
        const Mask seen = squared <= vision * vision;
        add_where(seen, count, all(1));
        add_where(seen, offsets, offset);
        consider(nearest, squared, them.id[opponent]);
      }
    }
    store(count, us_.opponents);
    store(offsets, us_.to_opponents);
    return nearest;
  }

  HWY_INLINE Floats squared_distance_to(const Box& box) const {
    return length_squared(
        {Max(Max(all(box.min.x) - position_.x, position_.x - all(box.max.x)), all(0)),
         Max(Max(all(box.min.y) - position_.y, position_.y - all(box.max.y)), all(0))});
  }

  // Finds the nearest at any distance, by skipping each box that is farther than the best so far.
  // The best is good from the start if the search begins with the box nearest to one lane.
  HWY_INLINE void seek(Crowd& them, Mask sought, Nearest& nearest) const {
    if (them.strips.empty()) build_patches(them);
    const Point2 from = us_.position_at(first_);
    const auto gap = [from](const Patch& patch) {
      return distance_squared(from, patch.box.clamp(from));
    };
    const Run likely = std::ranges::min(them.strips, {}, gap).run;
    const auto candidates =
        std::span(them.patches).subspan(likely.begin, likely.end - likely.begin);
    search_patch(them, std::ranges::min(candidates, {}, gap), sought, nearest);

    for (const Patch& strip : them.strips) {
      if (AllFalse(Tag(), And(sought, squared_distance_to(strip.box) <= nearest.squared))) continue;
      for (std::uint32_t patch = strip.run.begin; patch < strip.run.end; ++patch) {
        search_patch(them, them.patches[patch], sought, nearest);
      }
    }
  }

  HWY_INLINE void search_patch(const Crowd& them, const Patch& patch, Mask sought,
                               Nearest& nearest) const {
    if (AllFalse(Tag(), And(sought, squared_distance_to(patch.box) <= nearest.squared))) return;
    for (std::uint32_t opponent = patch.run.begin; opponent < patch.run.end; ++opponent) {
      consider(nearest, length_squared(offset_to(them, opponent)), them.id[opponent]);
    }
  }

  // For two units on one point: a direction that looks random, and is opposite for the other.
  HWY_INLINE Vectors parting_direction(std::int32_t other) const {
    const hn::RebindToUnsigned<Tag> wrapping;
    const auto difference = BitCast(wrapping, id_ - all_ids(other));
    return {ConvertTo(Tag(), BitCast(IdTag(), difference * Set(wrapping, 0xc13fa9a9))),
            ConvertTo(Tag(), BitCast(IdTag(), difference * Set(wrapping, 0x91e10da5)))};
  }

  HWY_INLINE bool add_pushes(const Crowd& crowd, const Box& box, Floats radius,
                             Vectors& push) const {
    const Mask used = hn::FirstN(Tag(), count_);
    bool pushed = false;
    const Window window = crowd.grid.window(box);
    for (std::uint32_t row = window.top; row < window.bottom; ++row) {
      const Run run = crowd.grid.run(window, row);
      for (std::uint32_t other = run.begin; other < run.end; ++other) {
        Vectors offset = offset_to(crowd, other);
        const Floats squared = length_squared(offset);
        const Floats contact = radius + all(crowd.radius[other]);
        const Mask overlaps =
            And(And(squared < contact * contact, is_other_than(crowd.id[other])), used);
        if (HWY_LIKELY(AllFalse(Tag(), overlaps))) continue;

        const Floats gap = Sqrt(squared);
        Floats offset_length = gap;
        const Mask same_point = And(overlaps, squared < all(kTiny));
        if (HWY_UNLIKELY(!AllFalse(Tag(), same_point))) {
          const Vectors parting = parting_direction(crowd.id[other]);
          offset = {IfThenElse(same_point, parting.x, offset.x),
                    IfThenElse(same_point, parting.y, offset.y)};
          offset_length = Sqrt(length_squared(offset));
        }
        const Floats share = (gap - contact) * all(0.5F) / Max(offset_length, all(kTiny));
        add_where(overlaps, push, scaled(offset, share));
        pushed = true;
      }
    }
    return pushed;
  }

  Crowd& us_;
  std::uint32_t first_;
  std::uint32_t count_;
  Vectors position_;
  Ids id_;
};

template <std::size_t kWidth>
void sense_blocks(Crowd& us, Crowd& them) {
  constexpr std::uint32_t kLanes = Block<kWidth>::kLanes;
  for (std::uint32_t row = 0; row < us.grid.rows; ++row) {
    const Run run = us.grid.whole_row(row);
    for (std::uint32_t first = run.begin; first < run.end; first += kLanes) {
      Block<kWidth>(us, first, std::min(kLanes, run.end - first)).sense_and_flock(them);
    }
  }
}

template <std::size_t kWidth>
bool push_blocks(Crowd& us, const Crowd& them, float drift) {
  constexpr std::uint32_t kLanes = Block<kWidth>::kLanes;
  bool pushed = false;
  for (std::uint32_t row = 0; row < us.grid.rows; ++row) {
    const Run run = us.grid.whole_row(row);
    for (std::uint32_t first = run.begin; first < run.end; first += kLanes) {
      pushed |=
          Block<kWidth>(us, first, std::min(kLanes, run.end - first)).find_pushes(them, drift);
    }
  }
  return pushed;
}

// A squad fits in half of the widest vector, where roots and divisions take half as long.
constexpr std::size_t kNarrow = kMaxLanes / 2;

void sense_crowd(Crowd& us, Crowd& them) {
  us.size <= kNarrow ? sense_blocks<kNarrow>(us, them) : sense_blocks<kMaxLanes>(us, them);
}

bool push_crowd(Crowd& us, const Crowd& them, float drift) {
  return us.size <= kNarrow ? push_blocks<kNarrow>(us, them, drift)
                            : push_blocks<kMaxLanes>(us, them, drift);
}

}  // namespace skerry::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace skerry {

HWY_EXPORT(sense_crowd);
HWY_EXPORT(push_crowd);

void sense_and_flock(Crowd& us, Crowd& them) { HWY_DYNAMIC_DISPATCH(sense_crowd)(us, them); }

bool find_pushes(Crowd& us, const Crowd& them, float drift) {
  return HWY_DYNAMIC_DISPATCH(push_crowd)(us, them, drift);
}

std::vector<std::string> vector_targets() {
  std::vector<std::string> names;
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    names.emplace_back(hwy::TargetName(target));
  }
  return names;
}

void force_vector_target(std::string_view name) {
  hwy::SetSupportedTargetsForTest(0);
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    if (name == hwy::TargetName(target)) hwy::SetSupportedTargetsForTest(target);
  }
}

}  // namespace skerry
#endif
