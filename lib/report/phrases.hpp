// Words and charts that several studies' reports share.
#pragma once

#include "experiment/check/check.hpp"
#include "experiment/explain/recap.hpp"
#include "report/charts.hpp"
#include "report/page.hpp"

namespace skerry {

/// The name of one of our fields, for people: "win rate" for `win_rate`.
std::string in_words(std::string_view field);
inline std::string figure_label(FigureId figure) { return in_words(figure_name(figure)); }

/// "change in win rate, points".
std::string change_label(FigureId figure);

/// "archer", or "mage's frost_nova".
std::string source_text(const DamageSource& source);

Quantity level_of(FigureId figure);
Quantity change_of(FigureId figure);

/// "+4.2 points", "-0.031".
std::string change_text(double change, FigureId figure);

/// "+4.2 points (+1.0 to +7.3)".
std::string shift_text(const Estimate& shift, FigureId figure);

/// "0.3 to 0.8", "at least 0.3", "0.6".
std::string bounds_text(const Bounds& bounds);

/// "ok" or "FAILED", with any warning.
std::string bound_result(const BoundCheck& check, std::string_view failure = "FAILED");

/// The verdict, and what it rests on.
std::string verdict_sentence(const Difference& difference);

/// "1 shifted and 12 identical", the gravest first.
std::string count_verdicts(const std::vector<Verdict>& verdicts);

/// The smallest shifts in the key figures that could be found.
std::string detectable_text(const Difference& difference);

/// A chart for each key figure: the differences, against their tolerances.
void draw_differences(Page& page,
                      const std::vector<std::pair<std::string, const Difference*>>& rows);

/// Why a scenario fails its check, a line for each cause.
std::vector<std::string> failures_of(const ScenarioCheck& scenario);

/// What it means that a scenario is missing.
std::string missing_text(const CheckResult& result);

/// Why a check of nothing failed.
std::string_view nothing_checked(const CheckResult& result);

}  // namespace skerry
