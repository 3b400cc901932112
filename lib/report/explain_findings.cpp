// The sentences with which an explanation opens. Only what was varied is said to cause anything.
#include <fmt/format.h>

#include "core/numbers.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

std::string share_text(const Estimate& share) {
  const auto whole = [&](std::optional<double> value) { return 100 * value.value_or(share.mean); };
  return fmt::format("{:.0f}% ({:.0f} to {:.0f})", whole(share.mean), whole(share.low),
                     whole(share.high));
}

std::string overall_finding(const Explanation& explanation) {
  const Summary& summary = explanation.summary;
  const std::string wins =
      fmt::format("{}: the squad wins {} of {}", summary.scenario,
                  share_text(summary.figures[kWinRate].estimate), count_of(summary.runs, "battle"));
  if (explanation.figure == kWinRate) return wins + '.';
  return fmt::format("{}. That is stuck, so go by the margin, which is {}.", wins,
                     estimate_text(summary.figures[explanation.figure].estimate, Quantity::number));
}

std::string lever_finding(const Explanation& explanation) {
  const std::string tried = count_of(explanation.levers_tried, "number");
  const std::string figure = figure_label(explanation.figure);
  if (explanation.levers.empty()) {
    return fmt::format("Of the {} tried, none was shown to move the {} when changed by a tenth.",
                       tried, figure);
  }
  const Lever& lever = explanation.levers.front();
  return fmt::format(
      "The strongest of the {} tried is {}: raising it from {} to {} causes a change "
      "in the {} of {}.",
      tried, lever.path, lever.value, lever.more, figure,
      shift_text(lever.effect, explanation.figure));
}

// That the player's death goes with losing is a rule, and no finding.
std::optional<std::string> first_death_finding(const Explanation& explanation) {
  for (const FirstDeath& death : explanation.account.first_deaths) {
    const bool ends_it =
        explanation.scenario.battle.defeat == Defeat::player && death.role == kPlayerRole;
    if (ends_it && death.share.low > 0.25) {
      return fmt::format(
          "The player is the first to fall in {} of the battles, after {:.0f} s on average, and "
          "that loses them.",
          share_text(death.share), death.time.mean);
    }
    if (ends_it || !death.stands_out || death.win_rate.mean > death.win_rate_otherwise->mean) {
      continue;
    }
    return fmt::format(
        "Losing {} first goes with defeat: the squad then wins {}, against {} when it loses "
        "another first. That alone does not show a cause.",
        death.role, share_text(death.win_rate), share_text(*death.win_rate_otherwise));
  }
  return std::nullopt;
}

std::optional<std::string> killer_finding(const Account& account) {
  if (!account.last_wounds.empty()) {
    const Wound& wound = account.last_wounds.front();
    return fmt::format(
        "In the {:g} s before the player dies, {} of the damage that it takes comes from {}.",
        kLastMoments.seconds(), share_text(wound.share), source_text(wound.source));
  }
  if (account.kills.empty() || account.kills.front().team != Team::squad) return std::nullopt;
  const Toll& toll = account.kills.front();
  return fmt::format("The squad's commonest loss is {} to {}, {} times a battle.", toll.victim,
                     source_text(toll.killer), estimate_text(toll.count, Quantity::number));
}

std::string time_finding(const Account& account) {
  const auto* most = std::ranges::max_element(account.activities, {}, &Estimate::mean);
  return fmt::format("The squad spends {} of a battle {}.", share_text(*most),
                     name_of(static_cast<Activity>(most - account.activities.begin())));
}

}  // namespace

std::vector<std::string> findings_of(const Explanation& explanation) {
  constexpr std::size_t kMostFindings = 4;
  const Account& account = explanation.account;
  std::vector findings{overall_finding(explanation), lever_finding(explanation)};
  const bool drags = account.activities[static_cast<std::size_t>(Activity::resting)].mean > 0.5;
  if (drags) findings.push_back(time_finding(account));
  for (const auto& finding : {first_death_finding(explanation), killer_finding(account)}) {
    if (finding) findings.push_back(*finding);
  }
  if (!drags) findings.push_back(time_finding(account));
  findings.resize(std::min(findings.size(), kMostFindings));
  return findings;
}

}  // namespace skerry
