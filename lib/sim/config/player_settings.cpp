#include "sim/config/player_settings.hpp"

namespace skerry {

Fields describe(PilotHabits& habits) {
  auto& [reaction, ability_skill, command_skill, commands, awaits_charges, rest_below, rest_until,
         fall_back_below, wait_beyond, patience] = habits;
  return {
      {"reaction", reaction, kSeconds,
       "The time between its decisions, and so how late it can be."},
      {"ability_skill", ability_skill, kShare,
       "The share of its decisions in which it thinks of the player's ability."},
      {"command_skill", command_skill, kShare,
       "The share of its decisions in which it thinks of commands."},
      {"commands", commands, "Whether it gives any. It does so only if `command` is `normal`."},
      {"awaits_charges", awaits_charges,
       "It lets enemies who charge come to it, so that the squad shoots first."},
      {"rest_below", rest_below, kShare, "Between fights, it rests if anyone's health is lower."},
      {"rest_until", rest_until, kShare, "It rests until everyone has this much health."},
      {"fall_back_below", fall_back_below, kShare, "It leaves a fight below this much health."},
      {"wait_beyond", wait_beyond, kDistance,
       "It waits for a member this far from both its slot and the player."},
      {"patience", patience, kSeconds,
       "It stops waiting, resting and falling back after this long with no hit point changed."},
  };
}

Fields describe(ExpertSettings& settings) {
  auto& [habits, plans, horizon, effort] = settings;
  return joined(
      describe(habits),
      {
          {"plans", plans, "What it may try in a fight. `usual` is to move as `careful` would."},
          {"horizon", horizon, positive(60, "seconds"), "How far it looks ahead."},
          {"effort", effort, between(0, 1000),
           "The seconds that it may play out in its head, for each second of battle."},
      });
}

const PilotHabits* PlayerSettings::habits() const {
  if (pilot == PilotKind::novice) return &novice;
  if (pilot == PilotKind::expert) return &expert.habits;
  return pilot == PilotKind::careful ? &careful : nullptr;
}

Fields describe(ScriptStep& step) {
  auto& [time, keys, move_to, ability, command] = step;
  return {
      {"time", time, kSeconds, "When the step happens.", Field::kRequired},
      {"keys", keys, "Holds some of w, a, s and d until the next `keys` or `move_to`; or `none`."},
      {"move_to", move_to, "Walks there by the shortest path."},
      {"ability", ability, "Presses the ability."},
      {"command", command, name_in(Refers::command), "Gives the squad a command."},
  };
}

std::optional<Vec2> parse_keys(std::string_view keys) {
  if (same_name(keys, "none")) return Vec2{};
  const std::string held = lower_case(keys);
  if (held.find_first_not_of("wasd +") != std::string::npos) return std::nullopt;
  const auto down = [&](char key) { return held.find(key) == std::string::npos ? 0.0F : 1.0F; };
  return normalized({down('d') - down('a'), down('s') - down('w')});
}

Fields describe(PlayerSettings& settings) {
  auto& [at, health, pilot, novice, careful, expert, ability, script] = settings;
  return {
      {"at", at, "Where it starts; by default, at the island's start."},
      {"health", health, positive(1, "share"), "The share of its hit points that it starts with."},
      {"pilot", pilot, "Who plays. `external` is another program: a bot."},
      {"novice", novice, "How the `novice` pilot plays."},
      {"careful", careful, "How the `careful` pilot plays."},
      {"expert", expert, "How the `expert` pilot plays."},
      {"ability", ability, name_in(Refers::ability),
       "The ability that it uses when pressed, and only then."},
      {"script", script, "The steps that the `script` pilot follows."},
  };
}

}  // namespace skerry
