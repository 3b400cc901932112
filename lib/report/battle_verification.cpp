#include <fmt/format.h>

#include "core/numbers.hpp"
#include "core/version.hpp"
#include "os/json.hpp"
#include "report/battle_debug.hpp"

namespace skerry {
namespace {

Json result_summary(const FinalResult& result, int rules) {
  Json json{{"rules", rules}};
  json.update(result_json(result));
  return json;
}

std::string result_words(const FinalResult& result) {
  return fmt::format(
      "{} ({}) after {}, hash {}", name_of(result.ending.outcome), name_of(result.ending.reason),
      count_of(static_cast<std::uint64_t>(result.ticks), "tick"), hash_text(result.hash));
}

std::string difference_table(const Divergence& divergence, Style style) {
  Table table("llrr", {"who", "field", "recorded", "now"});
  for (const FieldDifference& difference : divergence.first) {
    table.add({difference.subject(), difference.field, reading_text(difference.values[0]),
               reading_text(difference.values[1])});
  }
  if (divergence.count > divergence.first.size()) {
    table.add({fmt::format("({} more)", with_commas(divergence.count - divergence.first.size())),
               "", "", ""});
  }
  return table.render(style);
}

}  // namespace

std::string verification_json(const Verification& verification) {
  const auto& [replay, divergence, today] = verification;
  return json_document({{"format", kFormatVersion},
                        {"scenario", replay->stage.scenario},
                        {"seed", std::to_string(replay->stage.seed)},
                        {"identical", !divergence},
                        {"first_difference", divergence_json(divergence)},
                        {"before", result_summary(replay->result, replay->rules)},
                        {"after", result_summary(today, kRulesVersion)}});
}

std::string verification_text(const Verification& verification, Style style) {
  const auto& [replay, divergence, today] = verification;
  std::string text = replay->note_on_rules();
  if (!text.empty()) text += '\n';
  text += as_text(replay->name, style);
  if (!divergence) {
    text += fmt::format(" is identical in every tick: {}\n", result_words(today));
  } else {
    const FieldDifference& first = divergence->first.front();
    text += fmt::format(" first differs in tick {}, at {} s: {}, {}\n\n{}\n", divergence->tick,
                        divergence->time(), as_text(first.subject(), style),
                        as_text(first.field, style), difference_table(*divergence, style));
    if (divergence->inputs_differ) text += "The pilot's input or command differs in that tick.\n\n";
    const char* bullet = style == Style::markdown ? "- " : "";
    text += fmt::format("{0}recorded: {1}\n{0}now:      {2}\n", bullet,
                        result_words(replay->result), result_words(today));
  }
  return text;
}

}  // namespace skerry
