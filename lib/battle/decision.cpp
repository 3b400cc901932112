#include <fmt/format.h>

#include "battle/pilot_messages.hpp"
#include "core/errors.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "os/json.hpp"
#include "os/text_file.hpp"

namespace skerry {
namespace {

void require(bool holds, std::string_view key, std::string_view expected) {
  if (!holds) throw InputError(fmt::format("`{}` must be {}", key, expected));
}

std::array<double, 2> pair_in(const nlohmann::json& value, std::string_view key) {
  require(value.is_array() && value.size() == 2 && value[0].is_number() && value[1].is_number(),
          key, "two numbers, [x, y]");
  return {value[0].get<double>(), value[1].get<double>()};
}

bool is_whole_between(const nlohmann::json& value, double min, double max) {
  if (!value.is_number()) return false;
  const auto number = value.get<double>();
  return number == std::floor(number) && number >= min && number <= max;
}

// A huge vector is shortened here, where it cannot overflow, and capped by the battle.
Vec2 move_in(const nlohmann::json& value) {
  const auto [x, y] = pair_in(value, "move");
  const double scale = std::max({std::abs(x), std::abs(y), 1.0});
  return {static_cast<float>(x / scale), static_cast<float>(y / scale)};
}

Point2 place_in(const nlohmann::json& value, const World& world) {
  const auto [x, y] = pair_in(value, "move_to");
  const auto on_map = [&](double coordinate) {
    return static_cast<float>(std::clamp<double>(coordinate, 0, world.mesh().size));
  };
  return {on_map(x), on_map(y)};
}

void read_order(Decision& decision, const std::string& key, const nlohmann::json& value,
                const World& world) {
  constexpr double kMostTicks = 1e8;  // More than any battle has.
  static const std::vector<std::string> keys{"move",    "move_to", "ability",
                                             "command", "focus",   "ticks"};
  if (std::ranges::find(keys, key) == keys.end()) {
    throw InputError(fmt::format("unknown key {}; {}", in_quotes(key), suggest(key, keys)));
  }
  if (value.is_null()) return;
  if (key == "move") {
    decision.input.move = move_in(value);
  } else if (key == "move_to") {
    decision.move_to = place_in(value, world);
  } else if (key == "ability") {
    require(value.is_boolean(), key, "true or false");
    decision.input.ability = value.get<bool>();
  } else if (key == "command") {
    require(value.is_string(), key, "the name of a command");
    decision.input.command = command_named(value.get_ref<const std::string&>(), world);
  } else if (key == "focus") {
    require(is_whole_between(value, 0, static_cast<double>(world.units.size()) - 1), key,
            "the id of a unit");
    decision.input.focus = value.get<UnitId>();
  } else {
    require(is_whole_between(value, 1, kMostTicks), key, "a whole number from 1 to 100,000,000");
    decision.ticks = value.get<Tick>();
  }
}

}  // namespace

CommandId command_named(const std::string& name, const World& world) {
  const CommandId command = world.rules->find_command(name);
  if (command != kNone) return command;
  throw InputError(fmt::format("there is no command {}; {}", in_quotes(name),
                               suggest(name, keys_of(world.settings().commands))));
}

Decision parse_decision(std::string_view line, const World& world) {
  if (line.size() > kLongestDecision) {
    throw InputError(fmt::format("it is longer than {} bytes", with_commas(kLongestDecision)));
  }
  // The unordered kind, which never copies a nested value: that could overflow the stack.
  const auto json = nlohmann::json::parse(decode_text(line), nullptr, false);
  if (!json.is_object()) {
    throw InputError(
        R"(expected one JSON object, such as {"move": [1, 0]} or {}; a bot's own messages )"
        "belong on standard error");
  }
  Decision decision;
  for (const auto& [key, value] : json.items()) read_order(decision, key, value, world);
  if (decision.move_to && decision.input.move != Vec2{}) {
    throw InputError("it has both `move` and `move_to`");
  }
  return decision;
}

}  // namespace skerry
