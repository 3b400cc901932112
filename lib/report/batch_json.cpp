#include "core/numbers.hpp"
#include "core/version.hpp"
#include "os/json.hpp"
#include "report/batch_report.hpp"

namespace skerry {
namespace {

Json figure_json(const Figure& figure) {
  Json json{{"mean", json_number(figure.estimate.mean)},
            {"low", json_number(figure.estimate.low)},
            {"high", json_number(figure.estimate.high)}};
  if (const auto& spread = figure.spread) {
    json["p05"] = json_number(spread->p05);
    json["p50"] = json_number(spread->p50);
    json["p95"] = json_number(spread->p95);
  }
  return json;
}

Json figures_json(const std::vector<Figure>& figures) {
  Json json = Json::object();
  for (const Figure& figure : figures) json[std::string(figure.name)] = figure_json(figure);
  return json;
}

Json counts_json(Names names, std::span<const std::uint64_t> counts) {
  Json json = Json::object();
  for (std::size_t i = 0; i < names.size(); ++i) json[std::string(names[i])] = counts[i];
  return json;
}

Json summary_object(const Summary& summary) {
  Json roles = Json::object();
  Json by_team{{"squad", Json::object()}, {"enemy", Json::object()}};
  for (const RoleSummary& role : summary.roles) {
    Json& table = role.team ? by_team[std::string(name_of(*role.team))] : roles;
    table[role.name] = figures_json(role.figures);
  }
  Json examples{{"best", std::to_string(summary.best_seed)},
                {"median", std::to_string(summary.median_seed)},
                {"worst", std::to_string(summary.worst_seed)}};
  if (summary.timeout_seed) examples["timeout"] = std::to_string(*summary.timeout_seed);
  Json skipped = Json::array();
  for (const std::uint64_t seed : summary.skipped_seeds) skipped.push_back(std::to_string(seed));
  return {{"format", kFormatVersion},
          {"rules", kRulesVersion},
          {"scenario", summary.scenario},
          {"runs", summary.runs},
          {"first_seed", std::to_string(summary.first_seed)},
          {"hash", hash_text(summary.hash)},
          {"distinct_runs", summary.distinct_runs},
          {"outcomes", counts_json(kOutcomeNames, summary.outcomes)},
          {"reasons", counts_json(kReasonNames, summary.reasons)},
          {"metrics", figures_json(summary.figures)},
          {"roles", roles},
          {"roles_by_team", by_team},
          {"examples", examples},
          {"skipped_seeds", skipped},
          {"misplaced", summary.misplaced},
          {"warnings", summary.warnings}};
}

Json bound_json(const BoundCheck& check) {
  Json json = figure_json(check.figure);
  json["min"] = json_number(check.bounds.min);
  json["max"] = json_number(check.bounds.max);
  json["passed"] = check.passed;
  if (!check.doubt.empty()) json["note"] = check.doubt;
  return json;
}

}  // namespace

std::string summary_json(const Summary& summary) { return json_document(summary_object(summary)); }

std::string check_json(const CheckResult& result) {
  Json json{{"format", kFormatVersion},
            {"rules", kRulesVersion},
            {"passed", result.passed()},
            {"scenarios", Json::array()},
            {"skipped", Json::array()}};
  for (const ScenarioCheck& scenario : result.scenarios) {
    Json bounds = Json::object();
    for (const BoundCheck& check : scenario.bounds)
      bounds[std::string(check.figure.name)] = bound_json(check);
    json["scenarios"].push_back({{"name", scenario.name},
                                 {"passed", scenario.passed()},
                                 {"expect", bounds},
                                 {"summary", summary_object(scenario.summary)}});
  }
  for (const SkippedFile& file : result.skipped) {
    json["skipped"].push_back({{"name", file.name}, {"reason", file.reason}});
  }
  return json_document(json);
}

}  // namespace skerry
