// A battle as one plain value. Copying it forks the battle.
#pragma once

#include <vector>

#include "island/island.hpp"
#include "sim/ability_state.hpp"
#include "sim/config/rulebook.hpp"
#include "sim/crowd/crowd.hpp"
#include "sim/event.hpp"
#include "sim/forces.hpp"
#include "sim/group.hpp"
#include "sim/scratch.hpp"
#include "sim/unit_lists.hpp"

namespace skerry {

enum class Outcome : std::uint8_t { win, loss, draw, timeout };
inline constexpr auto kOutcomeNames =
    std::to_array<std::string_view>({"win", "loss", "draw", "timeout"});
constexpr Names names_of(Outcome /*unused*/) { return kOutcomeNames; }

enum class Reason : std::uint8_t {
  cleared,
  survived,
  captured,
  player_died,
  wiped,
  both_fell,
  time_limit,
  stalemate,
};
inline constexpr auto kReasonNames =
    std::to_array<std::string_view>({"cleared", "survived", "captured", "player_died", "wiped",
                                     "both_fell", "time_limit", "stalemate"});
constexpr Names names_of(Reason /*unused*/) { return kReasonNames; }

struct Ending {
  Outcome outcome = Outcome::timeout;
  Reason reason = Reason::time_limit;
};

/// The player's whole input in one tick.
struct PlayerInput {
  Vec2 move;  ///< As a share of full speed; capped at length 1.
  bool ability = false;
  CommandId command = kNone;  ///< None leaves the command as it is.
  UnitId focus = kNone;       ///< None lets the player pick its own target.
};

/// `state.hpp` lists every member.
struct Projectile {
  Point2 position;
  Point2 aim;
  Vec2 heading;
  float step = 0;  ///< Its distance in a tick.
  float flight = 0;
  float flight_left = 0;
  Tick age = 0;
  float radius = 0;
  Payload payload;
  UnitId homes_on = kNone;
  int serial = 0;
  int pierce_left = 0;
  Team team = Team::squad;
  bool arcs = false;
  bool lands = false;          ///< Its flight ends where it was aimed.
  bool has_pierced = false;    ///< It has entries in `World::pierced`.
  bool near_sleepers = false;  ///< Its path may cross a sleeping group.

  bool is_blast() const { return payload.radius > 0; }
};

/// Something that an ability did in this tick, for the picture.
struct Flash {
  enum class Kind : std::uint8_t { area, beam, jump };

  Kind kind = Kind::area;
  UnitId source = kNone;
  AbilityId ability = kNone;
  UnitId target = kNone;  ///< Whom a beam reached, or who jumped or was pushed.
  Point2 position;        ///< The area's centre, or where the beam or the jump began.
  float radius = 0;
};

/// `state.hpp` lists every member.
struct Squad {
  UnitId player = kNone;
  std::vector<UnitId> members;  ///< The living, without the player.
  std::vector<int> enlisted;    ///< How many of each role have ever joined.
  Vec2 move;
  Vec2 facing{1, 0};   ///< The player's last direction.
  Vec2 heading{1, 0};  ///< The formation's, which turns gradually to follow it.
  CommandId command = 0;
  UnitId focus = kNone;
  Alert alert;
  bool player_was_blocked = false;
};

/// Lets sleepers cost nothing. Nobody has come farther than the odometer has run, so a distance
/// that was measured once bounds the distance now. A "mark" is a distance plus the odometer then.
struct SleepTracker {
  double odometer = 0;
  double next_check = 0;          ///< No sleeping group can wake before this reading.
  PerTeam<double> sleeper_marks;  ///< From that team's sleepers to their nearest opponent.
};

struct World {
  // Shared and immutable; they must outlive the world.
  const Rulebook* rules = nullptr;
  const Island* island = nullptr;

  std::uint64_t seed = 0;
  float tolerance = 0;  ///< Added to ranges, so that rounding never excludes a range's end.
  bool cells_are_alike = false;  ///< No rule can tell them apart, so `Unit::cell` is not kept up.
  bool rivers_hide = false;      ///< They block sight, and the island has some.
  /// 1 or -1, from the seed: which way formations, orbits and ties go. With a fixed choice, a
  /// scenario and its mirror image would have different odds.
  float handedness = 1;
  Tick tick = 0;
  std::optional<Ending> ending;

  /// Each role as enemies, allies and the squad have it (see `role_row`), and then units' own.
  std::vector<Profile> roles;
  std::vector<double>
      role_columns;  ///< For each of those, a number for each of the rulebook's columns.
  PerTeam<std::vector<AbilityStats>> abilities;  ///< As perks have changed them.
  std::vector<bool> perks_held;
  float largest_radius = 0;  ///< Of any unit so far.

  Units units;
  std::vector<UnitTotals> totals;
  PerTeam<std::vector<UnitId>> awake;  ///< The living who are awake, in id order.
  PerTeam<int> living;
  Squad squad;

  std::vector<Group> groups;  ///< The rulebook's, then the island's camps.
  PerTeam<std::vector<GroupId>> sleeping_groups;
  std::vector<GroupId> awake_groups;  ///< Without those that need no orders.
  SleepTracker sleepers;

  std::vector<Projectile> projectiles;
  int projectiles_fired = 0;
  std::vector<std::pair<int, UnitId>> pierced;  ///< Who each shot has gone through.

  UnitLists<AbilitySlot> slots;  ///< Those that a unit holds are in order of priority.
  UnitLists<ActiveStatus> statuses;
  UnitLists<Shield> shields;
  std::vector<GroundArea> areas;
  std::vector<Reaction> reactions;
  std::vector<UnitId> summons;  ///< The living.
  std::vector<UnitId> corpses;  ///< Those who can still be raised.
  int statuses_given = 0;
  Tick auras_due = 0;
  AbilityId runaway = kNone;  ///< Its summons met the limit on units, so the battle cannot go on.
  // So that a battle pays nothing for what nobody in it has ever had.
  EnumSet<AbilityTrigger> triggers_held;
  bool has_regen = false;
  bool has_abilities = false;  ///< Beyond attacks, and a player who has done no more than jump.

  std::vector<Zone> zones;
  std::vector<std::uint32_t> waiting_triggers;
  int targets_left = 0;
  int camps_cleared = 0;
  Tick last_hp_change = 0;
  Tick last_progress = 0;  ///< The last change of a zone, or firing of a trigger.
  Tick last_advance = 0;   ///< When someone was last found to be nearer to its goal.
  Tick last_look = 0;      ///< When that was last looked for.
  std::uint64_t unit_steps = 0;

  bool keeps_events = false;
  std::vector<Event> events;  ///< Of the last tick.
  std::vector<Flash> flashes;
  std::vector<Forces> forces;  ///< By unit, as of the last tick; kept along with the events.

  Crowd crowd;
  Scratch scratch;

  const BattleSettings& settings() const { return rules->settings; }
  const Mesh& mesh() const { return *island->mesh; }
  const Profile& role_of(const Unit& unit) const { return roles[unit.role_row]; }
  double power_of(const Unit& unit) const { return settings().power.of[unit.team]; }
  const RoleEntry& entry_of(const Unit& unit) const {
    return rules->roles[totals[id_of(unit)].role];
  }
  const std::string& role_name(UnitId id) const { return rules->roles[totals[id].role].name; }
  UnitId id_of(const Unit& unit) const { return units.id_of(unit); }
  const Alert& alert_of(const Unit& unit) const {
    return unit.group == kNone ? squad.alert : groups[unit.group].alert;
  }
  Alert& alert_of(const Unit& unit) {
    return unit.group == kNone ? squad.alert : groups[unit.group].alert;
  }
  bool is_alert(const Unit& unit) const { return tick <= alert_of(unit).until; }
  Microticks now() const { return start_of(tick); }
  Microticks end_of_tick() const { return start_of(tick + 1); }
  Microticks microticks(Duration duration) const {
    return to_microticks(duration, settings().tick_rate);
  }
  /// The moment at which a duration ends, if there is one.
  Microticks after(Microticks start, std::optional<Duration> duration) const {
    return duration ? start + microticks(*duration) : kNever;
  }
  bool player_is_alive() const { return squad.player != kNone && units[squad.player].alive(); }

  void emit(const Event& event) {
    if (keeps_events) events.push_back(event);
  }
};

/// 1 for a cross product that points right, and -1 for left. The battle's handedness breaks a tie.
inline float side_of(const World& world, float cross_product) {
  return cross_product == 0 ? world.handedness : cross_product > 0 ? 1.0F : -1.0F;
}

constexpr std::uint32_t role_row(RoleId role, Standing standing) {
  return role * kStandings + static_cast<std::uint32_t>(standing);
}

/// Sets up a battle in `world`, whose buffers it reuses.
void start_battle(World& world, const Rulebook& rules, const Island& island, std::uint64_t seed,
                  bool keep_events = false);

/// How many of `camps.count` the island had no room for.
int camps_missing(const World& world);

/// False if the objective is `clear` and this island leaves nobody to defeat.
bool has_something_to_win(const World& world);

/// Runs one tick. Call it until `world.ending` is set.
void step(World& world, const PlayerInput& input);

/// Changes the rules between two ticks. The new rulebook may differ in its roles' fields, its
/// commands' changes, its formation, abilities, statuses, combat and power, and in how the player
/// is played; all its tables must have the same names. Each unit keeps its timers and its share of
/// full health. Both rulebooks must outlive the world.
void amend_rules(World& world, const Rulebook& rules, CommandId command);

/// For tests, between two ticks: works out every cache afresh, and names the first that is wrong.
/// It gives nothing if all are right.
std::string validate(const World& world);

}  // namespace skerry
