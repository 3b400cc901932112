#pragma once

#include "core/time.hpp"
#include "island/paths.hpp"
#include "sim/config/rulebook.hpp"

namespace skerry {

/// A unit's index in `World::units`. Nobody is ever taken out, so it never changes.
using UnitId = std::uint32_t;

enum class State : std::uint8_t { idle, follow, attack, reposition, cast, heal, retreat, dead };
inline constexpr auto kStateNames = std::to_array<std::string_view>(
    {"idle", "follow", "attack", "reposition", "cast", "heal", "retreat", "dead"});
constexpr Names names_of(State /*unused*/) { return kStateNames; }

/// What decides where a unit goes: the pilot, the formation, or its group's behaviour.
enum class Duty : std::uint8_t { player, squad, camp, patrol, territory, charge, hold };
inline constexpr auto kDutyNames = std::to_array<std::string_view>(
    {"player", "squad", "camp", "patrol", "territory", "charge", "hold"});
constexpr Names names_of(Duty /*unused*/) { return kDutyNames; }

/// The behaviour whose weight a goal pulls with.
enum class Purpose : std::uint8_t { none, follow, attack, retreat };
inline constexpr auto kPurposeNames =
    std::to_array<std::string_view>({"none", "follow", "attack", "retreat"});
constexpr Names names_of(Purpose /*unused*/) { return kPurposeNames; }

/// Where a unit wants to be. Until it thinks again, it expects the place to keep its velocity.
struct Destination {
  Purpose purpose = Purpose::none;
  Point2 place;
  Vec2 velocity;
  float stop = 0;  ///< How far short of the place.

  friend bool operator==(const Destination&, const Destination&) = default;
};

/// How a unit means to move. A thought sets it, and *steer* follows it in every tick.
struct Intent {
  Destination destination;
  float pull = 0;         ///< The weight of the straight pull to it; 0 on a detour.
  float ramp = 0;         ///< Over this distance before the stop, the pull fades.
  Vec2 urge;              ///< The sum of the behaviours that change only with a thought.
  float separation = 0;   ///< The weight of separation.
  bool squeezes = false;  ///< It slips past allies who leave it no way round.

  friend bool operator==(const Intent&, const Intent&) = default;
};

/// What a unit is, and where. `state.hpp` lists every member.
struct Body {
  Point2 position;
  Vec2 velocity;
  double distance = 0;
  double hp = 0;
  float stamina = 1;
  GroupId group = kNone;
  Team team = Team::enemy;
  Duty duty = Duty::hold;
  bool awake = false;
};

/// What it remembers, and what it means to do. `state.hpp` lists every member.
struct Mind {
  State state = State::idle;
  State state_before_cast = State::idle;
  bool healing = false;         ///< It has started to heal, and goes on until all are well.
  std::int8_t side = 0;         ///< It is walking round others: 1 to the right, -1 to the left.
  UnitId target = kNone;        ///< Whom it means to attack or heal.
  UnitId nearest = kNone;       ///< The nearest opponent in sight.
  UnitId attacker = kNone;      ///< Who hit it last.
  UnitId gave_up_on = kNone;    ///< A target who outran it.
  AbilityId casting = kAttack;  ///< In the state `cast`: what, and on whom.
  UnitId cast_target = kNone;
  UnitId approach = kNone;  ///< Whom it would use an ability on, if it were within this range.
  float approach_range = 0;
  Tick state_holds_until = 0;  ///< It outlasts its cause by a moment, so that nobody dithers.
  Tick thought_in = 0;
  Tick thinks_in = 0;
  Microticks ready_at = 0;
  Microticks release_at = 0;
  Point2 post;  ///< Where its slot in the formation lies, or its place in its camp.
  Vec2 slot;    ///< Its offset from the player or the leader whom it follows.
  Intent intent;
  Route route;
};

/// What the unit's role comes to on the cell where it stands.
struct EffectiveStats {
  float speed = 0;
  float vision = 0;
  float range = 0;
  float standoff = 0;
  float clearance = 0;  ///< A straight walk shorter than this meets no obstacle.
  float stamina_drain = 0;
  bool near_river = false;
  bool on_shore = false;

  friend bool operator==(const EffectiveStats&, const EffectiveStats&) = default;
};

/// Perks reach a whole team, and commands only those who follow the player.
enum class Standing : std::uint8_t { enemy, ally, squad_member };
inline constexpr std::uint32_t kStandings = 3;

/// A role as perks, the command and a unit's statuses have left it.
struct Profile : RoleStats {
  DamageTypeId damage_type = 0;
  bool has_preferences = false;
  EnumSet<Action> blocks = {};
  UnitId taunter = kNone;
};

/// What follows from its body and its role, and others often ask of it.
struct Looks {
  CellId cell = kNoCell;
  std::uint32_t role_row = 0;  ///< In `World::roles`.
  float radius = 0;
  float health = 1;  ///< `hp` as a share of full health.
};

/// Its looks and its own members follow from the rest, and `changes.hpp` keeps them true.
/// Its body and looks fill one cache line, which is all that *move* and most searches touch.
struct alignas(64) Unit : Body, Looks, Mind {
  std::uint32_t place = 0;  ///< In the crowd, while it is awake.
  float speed = 0;          ///< That of its stats, less what rivers and tiredness take.
  Standing standing = Standing::enemy;
  EffectiveStats stats;

  bool alive() const { return hp > 0; }
  Spot spot() const { return {position, cell}; }
};

/// Rules read units here, and change them through `changes.hpp`.
class Units {
 public:
  const Unit& operator[](std::size_t id) const { return units_[id]; }
  std::size_t size() const { return units_.size(); }
  auto begin() const { return units_.begin(); }
  auto end() const { return units_.end(); }
  UnitId id_of(const Unit& unit) const { return static_cast<UnitId>(&unit - units_.data()); }

  /// For `changes.cpp` and `crowd/` alone, which keep the caches true.
  std::vector<Unit>& writable() { return units_; }

 private:
  std::vector<Unit> units_;
};

/// What one unit has done with one ability.
struct AbilityTotals {
  int uses = 0;
  double damage = 0;
  double healing = 0;
  double absorption = 0;
};

/// The rest of a unit, which few ticks touch and no cache copies: who it is and what it has done.
/// `state.hpp` lists every member.
struct UnitTotals {
  RoleId role = 0;
  std::uint64_t key = 0;  ///< For its random streams: its group, its role and its number.
  UnitId next_in_group = kNone;
  std::uint32_t own_row = kNone;  ///< In `World::roles`, once a status has changed its role.
  bool was_raised = false;
  double full_hp = 0;

  Tick arrived_in = 0;
  UnitId summoner = kNone;
  Microticks expires_at = kNever;
  Microticks hurt_at = 0;
  double mana_spent =
      0;  ///< As of `mana_at`; what it has regained since is worked out when needed.
  Microticks mana_at = 0;
  Vec2 facing = {};  ///< The way it last moved, if it has abilities.
  int dodge_rolls = 0;

  double incoming = 0;  ///< This tick's damage, until *resolve* applies it.
  double heal_due = 0;  ///< From healers who have started on it, and finish by `heal_due_at`.
  Microticks heal_due_at = 0;
  float closest = kInfinity;  ///< The shortest walk to its goal that it has had in this lull.

  int kills = 0;
  double damage_dealt = 0;
  double overkill = 0;
  double damage_taken = 0;
  double healing = 0;
  double overhealing = 0;
  double healing_received = 0;
  AbilityTotals by_attack = {};
  Tick died_in = 0;
  UnitId killed_by = kNone;  ///< None for a summon whose time ran out.
};

}  // namespace skerry
