// How an autopilot fights.
#pragma once

#include "pilot/navigator.hpp"
#include "sim/systems/aiming.hpp"

namespace skerry {

/// The first tick that ends at or after the next whole half second.
inline Tick next_half_second(const World& world) {
  const int rate = world.settings().tick_rate;
  return ((2 * world.tick / rate + 1) * rate + 1) / 2;
}

/// The move that brings the player within range of a foe.
Vec2 approach(const World& world, const Unit& foe, Navigator& navigator);

/// What the enemies round the player are up to.
struct Threat {
  UnitId hunter = kNone;      ///< The nearest of those who are about to hit it.
  bool is_close = false;      ///< Someone has it in range, or is well within its sight.
  bool has_brawlers = false;  ///< Some who are near fight hand to hand.
  bool is_charged = false;    ///< One of those is running at it.
};
Threat assess_threat(const World& world);

/// A place behind the squad, as the hunter sees it.
Point2 find_cover(const World& world, const Unit& hunter);

/// A short run that curves round the squad, so that it can go on shooting. To `kite` it runs from
/// those about to strike; to `fall_back`, from all who are after it; and to `keep_away`, from all
/// who could see it. None if there is nobody to run from.
std::optional<Point2> find_refuge(const World& world, FightPlan stance);

/// The nearest place from which the player can just reach a foe.
Point2 place_to_strike_from(const World& world, const Unit& foe);

/// The foe may be none. The pilot's next chance comes after `reaction`.
bool is_time_for_ability(const World& world, UnitId foe, Vec2 move, const Threat& threat,
                         bool flees, Duration reaction);

/// Whom the player must walk to for its ability, if fighting would not bring it near enough.
Approach find_ability_approach(const World& world);

/// Whether a rest would let it regenerate, or heal with an ability.
bool can_recover(const World& world, const Unit& unit);

/// Whether an enemy, seen or not, has the player or a member as its target and within range.
bool is_under_fire(const World& world);

/// Notices a squad that is hurt and healed, over and over, by an enemy whom it never hits back.
/// Hit points keep changing then, so a pilot's patience alone would never run out.
class Attrition {
 public:
  /// Call it whenever hit points change.
  void update(const World& world);

  /// True once the player's full health has been lost with no answer.
  bool is_one_sided(const World& world) const {
    return unanswered_ >= world.totals[world.squad.player].full_hp;
  }

 private:
  double dealt_ = 0;
  double taken_before_ = 0;  ///< Up to the squad's last hit.
  double unanswered_ = 0;
};

/// Of all the commands, only `spread` is known to pay when it is given by a simple rule.
bool should_spread(const World& world);

}  // namespace skerry
