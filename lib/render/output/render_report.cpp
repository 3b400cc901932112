// What render-frames says of the render that it has made.
#include <fmt/format.h>

#include "core/numbers.hpp"
#include "os/json.hpp"
#include "render/output/renderer.hpp"

namespace skerry {
namespace {

std::string ending_words(const BattleOverview& battle) {
  const FinalResult& result = battle.result;
  return fmt::format("{} ({}) after {:.2f} s, hash {}", name_of(result.ending.outcome),
                     name_of(result.ending.reason), battle.duration, hash_text(result.hash));
}

std::string divergence_words(const std::optional<Divergence>& divergence) {
  if (!divergence) return "  It is the same battle throughout";
  return fmt::format("  It first differs in tick {}, at {} s: {}", divergence->tick,
                     divergence->time(), divergence->headline());
}

}  // namespace

std::string render_json(const RenderResult& render) {
  const BattleOverview& battle = render.panes.front().battle;
  Json json{{"format", kFormatVersion},
            {"rules", render.rules},
            {"scenario", battle.scenario},
            {"seed", std::to_string(battle.seed)}};
  json.update(result_json(battle.result));
  json.update({{"frames", render.timeline.frames},
               {"from", json_number(render.timeline.from)},
               {"fps", json_number(render.settings.fps)},
               {"speed", json_number(render.settings.speed)},
               {"width", render.settings.width},
               {"height", render.settings.height},
               {"variants", Json::array()}});
  for (const RenderResult::Pane& pane : std::span(render.panes).subspan(1)) {
    Json variant{{"with", pane.label}};
    variant.update(result_json(pane.battle.result));
    variant["first_difference"] = divergence_json(pane.divergence);
    json["variants"].push_back(std::move(variant));
  }
  return json_document(json);
}

std::vector<std::string> render_lines(const RenderResult& render) {
  const BattleOverview& battle = render.panes.front().battle;
  std::vector lines{
      fmt::format("{}, seed {}: {}", battle.scenario, battle.seed, ending_words(battle))};
  for (const RenderResult::Pane& pane : std::span(render.panes).subspan(1)) {
    lines.push_back(fmt::format("with {}: {}", pane.label, ending_words(pane.battle)));
    lines.push_back(divergence_words(pane.divergence));
  }
  const Timeline& timeline = render.timeline;
  if (timeline.frames == 0) return lines;
  const std::string times = timeline.frames == 1
                                ? fmt::format("at {:.2f} s", timeline.from)
                                : fmt::format("from {:.2f} s to {:.2f} s", timeline.from,
                                              timeline.time_of(timeline.frames - 1));
  lines.push_back(fmt::format("{} of {}x{}, {}",
                              count_of(static_cast<std::uint64_t>(timeline.frames), "frame"),
                              render.settings.width, render.settings.height, times));
  return lines;
}

}  // namespace skerry
