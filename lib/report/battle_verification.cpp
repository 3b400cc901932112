#include <fmt/core.h>

#include "core/numbers.hpp"
#include "core/version.hpp"
#include "os/json.hpp"
#include "report/battle_debug.hpp"

namespace skerry {
namespace {

Json finale_summary(const Finale& finale, int rules) {
  Json json{{"rules", rules}};
  json.update(finale_json(finale));
  return json;
}

std::string finale_words(const Finale& finale) {
  return fmt::format(
      "{} ({}) after {}, hash {}", name_of(finale.ending.outcome), name_of(finale.ending.reason),
      count_of(static_cast<std::uint64_t>(finale.ticks), "tick"), hash_text(finale.hash));
}

std::string difference_table(const Parting& parting, Style style) {
  Table table("llrr", {"who", "field", "recorded", "now"});
  for (const FieldDifference& difference : parting.first) {
    table.add({difference.subject(), difference.field, reading_text(difference.values[0]),
               reading_text(difference.values[1])});
  }
  if (parting.count > parting.first.size()) {
    table.add(
        {fmt::format("({} more)", with_commas(parting.count - parting.first.size())), "", "", ""});
  }
  return table.render(style);
}

}  // namespace

std::string verification_json(const Verification& verification) {
  const auto& [replay, parting, today] = verification;
  return json_document({{"format", kFormatVersion},
                        {"scenario", replay->stage.scenario},
                        {"seed", std::to_string(replay->stage.seed)},
                        {"identical", !parting},
                        {"first_difference", parting_json(parting)},
                        {"before", finale_summary(replay->finale, replay->rules)},
                        {"after", finale_summary(today, kRulesVersion)}});
}

std::string verification_text(const Verification& verification, Style style) {
  const auto& [replay, parting, today] = verification;
  std::string text = as_text(replay->name, style);
  if (!parting) {
    text += fmt::format(" is identical in every tick: {}\n", finale_words(today));
  } else {
    const FieldDifference& first = parting->first.front();
    text += fmt::format(" first differs in tick {}, at {} s: {}, {}\n\n{}\n", parting->tick,
                        parting->time(), as_text(first.subject(), style),
                        as_text(first.field, style), difference_table(*parting, style));
    if (parting->inputs_differ) text += "The pilot's input or command differs in that tick.\n\n";
    const char* bullet = style == Style::markdown ? "- " : "";
    text += fmt::format("{0}recorded: {1}\n{0}now:      {2}\n", bullet,
                        finale_words(replay->finale), finale_words(today));
  }
  return text + replay->note_on_rules();
}

}  // namespace skerry
