#include "skerry/boundary.hpp"

namespace skerry::v1 {
namespace {

void require_unit(const World& world, UnitId id) {
  if (id < world.units.size()) return;
  throw Error(
      fmt::format("there is no unit {}; the ids go from 0 to {}", id, std::ssize(world.units) - 1));
}

void require_finite(Vec2 vector, std::string_view name) {
  if (std::isfinite(vector.x) && std::isfinite(vector.y)) return;
  throw Error(fmt::format("`{}` must be finite, and is [{}, {}]", name, vector.x, vector.y));
}

// All but `move_to`, which has to look for a way.
PlayerInput checked(const Input& input, const World& world) {
  require_finite(input.move, "move");
  require_finite(input.move_to.value_or(Vec2{}), "move_to");
  // A huge vector is shortened here, where it cannot overflow, and capped by the battle.
  const float scale = std::max({std::abs(input.move.x), std::abs(input.move.y), 1.0F});
  PlayerInput result{{input.move.x / scale, input.move.y / scale}, input.ability};
  if (input.move_to && result.move != skerry::Vec2{}) {
    throw Error("an input cannot have both `move` and `move_to`");
  }
  if (input.focus) {
    require_unit(world, *input.focus);
    result.focus = *input.focus;
  }
  if (!input.command.empty()) result.command = command_named(input.command, world);
  return result;
}

std::vector<StatusEffect> statuses_of(const World& world, UnitId id) {
  std::vector<StatusEffect> statuses;
  for_each_status(world, id, [&](const ActiveStatus& active, const StatusEntry& entry) {
    StatusEffect& status =
        statuses.emplace_back(StatusEffect{entry.name, active.stacks, std::nullopt, active.source});
    if (end_of(active) != kNever) status.ends_in = seconds_left(world, end_of(active));
  });
  return statuses;
}

Unit unit_of(const World& world, const Sight& sight, UnitId id) {
  const skerry::Unit& unit = world.units[id];
  const UnitTotals& totals = world.totals[id];
  return {.id = id,
          .role = world.role_name(id),
          .group = unit.group == kNone ? "" : world.groups[unit.group].name,
          .team = unit.team == skerry::Team::squad ? Team::squad : Team::enemy,
          .state = std::string(name_of(unit.state)),
          .alive = unit.alive(),
          .awake = unit.awake,
          .hidden = is_hidden(world, unit),
          .position = {unit.position.x, unit.position.y},
          .velocity = {unit.velocity.x, unit.velocity.y},
          .radius = unit.radius,
          .range = unit.stats.range,
          .vision = unit.stats.vision,
          .hp = unit.hp,
          .full_hp = totals.full_hp,
          .target = unit.target == kNone ? std::nullopt : std::optional(unit.target),
          .kills = totals.kills,
          .damage_dealt = totals.damage_dealt,
          .damage_taken = totals.damage_taken,
          .healing = totals.healing,
          .shield = shield_of(world, id),
          .mana = mana_of(world, unit, world.end_of_tick()),
          .full_mana = world.role_of(unit).mana,
          .statuses = statuses_of(world, id),
          .attack_in = seconds_left(world, unit.ready_at),
          .seen = unit.alive() && (unit.team == skerry::Team::squad || sight.sees(unit))};
}

}  // namespace

struct Battle::Data {
  explicit Data(const std::shared_ptr<const PreparedScenario>& scenario)
      : prepared(scenario), battle(*scenario) {}

  std::shared_ptr<const PreparedScenario> prepared;
  skerry::Battle battle;
  Navigator navigator;  ///< For `move_to`. The pilot has its own.
};

Battle::Battle(const Scenario& scenario, std::optional<std::uint64_t> seed) {
  const std::shared_ptr<const PreparedScenario>& prepared = data_of(scenario).prepared;
  data_ = std::make_unique<Data>(prepared);
  inside([&] { data_->battle.start(seed.value_or(scenario.seed())); });
}

Battle::Battle(const Battle& other) : data_(std::make_unique<Data>(*other.data_)) {}
Battle::Battle(Battle&& other) noexcept = default;
Battle::~Battle() = default;

Battle& Battle::operator=(Battle other) noexcept {
  data_ = std::move(other.data_);
  return *this;
}

void Battle::step() {
  if (is_over()) return;
  require_own_pilot(*data_->prepared);
  inside([&] { data_->battle.step(); });
}

void Battle::step(const Input& input) {
  if (is_over()) return;
  inside([&] {
    const World& world = data_->battle.world();
    PlayerInput played = checked(input, world);
    if (input.move_to && world.player_is_alive()) {
      const Point2 goal = goal_near({input.move_to->x, input.move_to->y}, world);
      played.move = data_->navigator.toward(world, goal);
    }
    data_->battle.step(played);
  });
}

Result Battle::finish() {
  if (!is_over()) require_own_pilot(*data_->prepared);
  inside([&] { data_->battle.finish(); });
  return result();
}

bool Battle::is_over() const { return data_->battle.is_over(); }
int Battle::tick() const { return data_->battle.world().tick; }

double Battle::time() const {
  return inside([&] { return seconds_after(tick(), data_->prepared->rules().settings.tick_rate); });
}

std::vector<Unit> Battle::units() const {
  const World& world = data_->battle.world();
  std::vector<Unit> units;
  units.reserve(world.units.size());
  const Sight sight(world);
  for (UnitId id = 0; id < world.units.size(); ++id) units.push_back(unit_of(world, sight, id));
  return units;
}

Unit Battle::unit(UnitId id) const {
  require_unit(data_->battle.world(), id);
  return unit_of(data_->battle.world(), Sight(data_->battle.world()), id);
}

std::optional<Unit> Battle::player() const {
  const UnitId id = data_->battle.world().squad.player;
  return id == kNone ? std::nullopt : std::optional(unit(id));
}

double Battle::ability_in() const {
  const World& world = data_->battle.world();
  return world.squad.player == kNone ? 0 : seconds_left(world, pressed_slot(world).ready_at);
}

std::vector<std::string> Battle::commands() const {
  return keys_of(data_->battle.world().settings().commands);
}

Result Battle::result() const {
  const World& world = data_->battle.world();
  if (!world.ending) throw Error(fmt::format("the battle is not over at tick {}", world.tick));
  return inside([&] {
    return result_of(world.seed, *world.ending, world.tick, hash_state(world), measure(world));
  });
}

}  // namespace skerry::v1
