// Works out every cache afresh, by the plainest means, and compares.
#include "sim/crowd/gather.hpp"
#include "sim/queries.hpp"
#include "sim/systems/profiles.hpp"
#include "sim/systems/stats.hpp"
#include "sim/systems/statuses.hpp"

namespace skerry {
namespace {

class Validator {
 public:
  explicit Validator(const World& world) : world_(world) {}

  std::string run() {
    for (const Unit& unit : world_.units) check_unit(unit);
    check_lists();
    if (!world_.slots.rows.empty()) check_abilities();
    for (GroupId id = 0; id < world_.groups.size(); ++id) check_group(id);
    for (const Projectile& projectile : world_.projectiles) check_projectile(projectile);
    if (!world_.crowd.stale) check_crowd();
    return fault_;
  }

 private:
  void require(bool holds, std::string_view what, std::size_t id = kNone) {
    if (holds || !fault_.empty()) return;
    fault_ = "tick " + std::to_string(world_.tick) + ": " + std::string(what);
    if (id != kNone) fault_ += " " + std::to_string(id);
  }

  template <class Wanted>
  std::vector<UnitId> units_where(Wanted wanted) const {
    std::vector<UnitId> ids;
    for (const Unit& unit : world_.units) {
      if (unit.alive() && wanted(unit)) ids.push_back(world_.id_of(unit));
    }
    return ids;
  }

  void check_unit(const Unit& unit) {
    const UnitId id = world_.id_of(unit);
    require(unit.alive() == (unit.state != State::dead), "the state of unit", id);
    if (!unit.alive()) return require(!unit.awake, "the wakefulness of dead unit", id);
    const Profile& role = world_.role_of(unit);
    const UnitTotals& totals = world_.totals[id];
    require(totals.full_hp == role.hp && totals.incoming == 0, "the totals of unit", id);
    require(unit.health == static_cast<float>(unit.hp / role.hp), "the health of unit", id);
    require(unit.radius == role.radius && unit.radius <= world_.largest_radius,
            "the radius of unit", id);
    require(unit.stats == stats_of(world_, unit), "the stats of unit", id);
    require(unit.speed == speed_of(world_, unit, in_river(*world_.island, unit.spot())),
            "the speed of unit", id);
    if (world_.cells_are_alike) return;
    const Mesh& mesh = world_.mesh();
    const auto gap = [&](CellId cell) { return distance(unit.position, mesh.sites[cell]); };
    require(gap(unit.cell) <= gap(mesh.locate(unit.position)) + 4 * world_.tolerance,
            "the cell of unit", id);
  }

  void check_lists() {
    for (const Team team : kTeams) {
      const auto is_ours = [&](const Unit& unit) { return unit.team == team; };
      require(world_.living[team] == std::ssize(units_where(is_ours)), "the count of the living");
      require(world_.awake[team] ==
                  units_where([&](const Unit& unit) { return is_ours(unit) && unit.awake; }),
              "the list of the awake");
    }
    require(world_.squad.members ==
                units_where([](const Unit& unit) { return unit.duty == Duty::squad; }),
            "the squad's members");
    require(world_.summons == units_where([&](const Unit& unit) {
              return world_.totals[world_.id_of(unit)].summoner != kNone;
            }),
            "the list of summons");
    require(world_.targets_left == std::ranges::count_if(world_.groups,
                                                         [](const Group& group) {
                                                           return group.is_target &&
                                                                  group.status !=
                                                                      Group::Status::defeated;
                                                         }),
            "the count of targets");
  }

  void check_abilities() {
    for (const AbilitySlot& slot : world_.slots.rows) {
      require(!slot.is_held || world_.triggers_held.has(slot.trigger), "the triggers held by unit",
              slot.unit);
    }
    World fresh = world_;
    for (ActiveStatus& active : fresh.statuses.rows) {
      require(!restack(fresh, active, 0), "the stacks of a status of unit", active.unit);
    }
    const auto held_by = [](const World& world, UnitId id) {
      std::vector<AbilityId> held;
      for (const AbilitySlot& slot : world.slots.of(id)) {
        if (slot.is_held) held.push_back(slot.ability);
      }
      return held;
    };
    for (const UnitId id : units_where(
             [&](const Unit& unit) { return world_.statuses.has_any(world_.id_of(unit)); })) {
      refit(fresh, fresh.units[id]);
      const Profile& ours = world_.role_of(world_.units[id]);
      const Profile& theirs = fresh.role_of(fresh.units[id]);
      require(numbers_of(ours) == numbers_of(theirs) && ours.blocks.bits == theirs.blocks.bits &&
                  ours.taunter == theirs.taunter && ours.damage_type == theirs.damage_type,
              "the profile of unit", id);
      for (std::size_t column = 0; column < world_.rules->columns.size(); ++column) {
        require(column_of(world_, world_.units[id], column) ==
                    column_of(fresh, fresh.units[id], column),
                "a column of unit", id);
      }
      require(held_by(world_, id) == held_by(fresh, id), "the abilities of unit", id);
    }
  }

  void check_group(GroupId id) {
    const Group& group = world_.groups[id];
    std::vector<UnitId> members;
    for_each_living(world_, group, [&](UnitId member) { members.push_back(member); });
    require(members == units_where([&](const Unit& unit) { return unit.group == id; }) &&
                std::ssize(members) == group.living && group.is_fielded() == !members.empty(),
            "the members of group", id);
    const bool sleeps = group.status == Group::Status::asleep;
    const bool takes_orders = group.status == Group::Status::awake && group.needs_orders();
    require(std::ranges::count(world_.sleeping_groups[group.team], id) == (sleeps ? 1 : 0) &&
                std::ranges::count(world_.awake_groups, id) == (takes_orders ? 1 : 0),
            "the listing of group", id);
    for (const UnitId member : members) {
      const Unit& unit = world_.units[member];
      require(unit.awake != sleeps, "the wakefulness of unit", member);
      require(!sleeps || distance(unit.position, group.home.position) + unit.radius <= group.extent,
              "the extent of group", id);
    }

    const SleepTracker& tracker = world_.sleepers;
    const double mark = tracker.odometer + gap_to(group.home.position, [&](const Unit& unit) {
                          return unit.team != group.team;
                        });
    require(group.nearest_mark <= mark, "the mark of group", id);
    require(!sleeps || (tracker.next_check <= std::max(mark - group.activation_radius, 0.0) &&
                        tracker.sleeper_marks[group.team] <= mark - group.extent),
            "the watch on group", id);
  }

  template <class Wanted>
  float gap_to(Point2 point, Wanted wanted) const {
    float least = kInfinity;
    for (const Unit& unit : world_.units) {
      if (unit.alive() && wanted(unit)) {
        least = std::min(least, distance_squared(point, unit.position));
      }
    }
    return std::sqrt(least);
  }

  void check_projectile(const Projectile& projectile) {
    require(projectile.has_pierced == (std::ranges::count(world_.pierced, projectile.serial,
                                                          &std::pair<int, UnitId>::first) > 0),
            "whom a shot has pierced");
    if (projectile.near_sleepers) return;
    const Point2 end = projectile.position + projectile.heading * projectile.flight_left;
    for (const Unit& unit : world_.units) {
      if (!unit.alive() || unit.awake || unit.team == projectile.team) continue;
      const Point2 nearest = nearest_on_segment(unit.position, projectile.position, end);
      require(distance(unit.position, nearest) > unit.radius + projectile.radius,
              "whether a shot passes sleeper", world_.id_of(unit));
    }
  }

  void check_crowd() {
    const Crowd& crowd = world_.crowd;
    World fresh = world_;
    fresh.crowd.stale = true;
    gather(fresh);
    std::uint32_t present = 0;
    for (std::size_t place = 0; place < crowd.size; ++place) {
      if (!crowd.has(place, kPresent)) continue;
      ++present;
      const UnitId id = crowd.unit_at(place);
      const Unit& unit = world_.units[id];
      require(unit.awake && unit.place == place, "the place of unit", id);
      if (!unit.awake) return;
      check_columns(place, fresh.crowd, fresh.units[id].place);
      check_bounds(unit);
    }
    require(present == fresh.crowd.size, "the size of the crowd");
  }

  void check_columns(std::size_t place, const Crowd& fresh, std::size_t fresh_place) {
    const Crowd& crowd = world_.crowd;
    const auto same = [&](auto... columns) {
      return (((crowd.*columns)[place] == (fresh.*columns)[fresh_place]) && ...);
    };
    const UnitId id = crowd.unit_at(place);
    // Those who aimed at a sleeper who has since died look harder than they need to, for a moment.
    const std::int32_t traits = crowd.traits[place];
    require(traits == (fresh.traits[fresh_place] | (traits & kAimsAway)), "the traits of unit", id);
    require(same(&Crowd::position, &Crowd::velocity, &Crowd::health, &Crowd::hp),
            "the columns of the body of unit", id);
    require(same(&Crowd::radius, &Crowd::separation_radius, &Crowd::closing, &Crowd::speed,
                 &Crowd::vision, &Crowd::range) &&
                (world_.cells_are_alike || same(&Crowd::site)),
            "the columns of the stats of unit", id);
    require(same(&Crowd::thought_in, &Crowd::thinks_in, &Crowd::acts_in, &Crowd::goal,
                 &Crowd::goal_velocity, &Crowd::stop, &Crowd::ramp, &Crowd::pull, &Crowd::urge,
                 &Crowd::separation_weight),
            "the columns of the mind of unit", id);
  }

  void check_bounds(const Unit& unit) {
    const Crowd& crowd = world_.crowd;
    const UnitId id = world_.id_of(unit);
    require(crowd.next_thought <= unit.thinks_in, "the next thought, by unit", id);
    require(unit.radius <= crowd.largest_radius && unit.stats.vision <= crowd.largest_vision,
            "the crowd's largest, by unit", id);
    require(!crowd.has_cells() || distance(unit.position, crowd.gathered_at[unit.place]) <=
                                      crowd.slack + world_.tolerance,
            "the grid's slack, by unit", id);
    for (const bool allies : {true, false}) {
      const float gap = gap_to(unit.position, [&](const Unit& other) {
        return other.awake && &other != &unit && (other.team == unit.team) == allies;
      });
      const Column& bound = allies ? crowd.ally_gap : crowd.opponent_gap;
      require(bound[unit.place] - 2 * crowd.drift <= gap + world_.tolerance, "a gap of unit", id);
    }
  }

  const World& world_;
  std::string fault_;
};

}  // namespace

std::string validate(const World& world) { return Validator(world).run(); }

}  // namespace skerry
