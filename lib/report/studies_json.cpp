#include <fmt/ranges.h>

#include "core/numbers.hpp"
#include "core/version.hpp"
#include "os/json.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

// A figure that is not defined keeps its keys, so that readers need no second case.
Json estimate_json(const std::optional<Estimate>& estimate) {
  if (!estimate) return {{"mean", nullptr}, {"low", nullptr}, {"high", nullptr}};
  return {{"mean", json_number(estimate->mean)},
          {"low", json_number(estimate->low)},
          {"high", json_number(estimate->high)}};
}

Json document_of(const Json& fields) {
  Json json{{"format", kFormatVersion}, {"rules", kRulesVersion}};
  json.update(fields);
  return json;
}

Json report_of(const Provenance& provenance, const Json& fields) {
  const std::vector<std::string>& pilots = provenance.pilots;
  Json json = document_of(
      {{"command", provenance.command},
       {"changes", provenance.changes},
       {"pilot", pilots.empty() ? Json() : Json(fmt::format("{}", fmt::join(pilots, ", ")))}});
  json.update(fields);
  return json;
}

Json figure_json(const FigureSummary& figure) {
  Json json = estimate_json(figure.estimate);
  if (const auto& spread = figure.spread) {
    json["p05"] = json_number(spread->p05);
    json["p50"] = json_number(spread->p50);
    json["p95"] = json_number(spread->p95);
  }
  return json;
}

Json figures_json(const std::vector<FigureSummary>& figures) {
  Json json = Json::object();
  for (const FigureSummary& figure : figures) json[std::string(figure.name)] = figure_json(figure);
  return json;
}

Json counts_json(Names names, std::span<const std::uint64_t> counts) {
  Json json = Json::object();
  for (std::size_t i = 0; i < names.size(); ++i) json[std::string(names[i])] = counts[i];
  return json;
}

// Adds KEY, with the entries of each role that has any, and KEY_by_team.
template <class Entries>
void add_by_role(Json& json, const std::string& key, const Summary& summary, Entries entries_of) {
  Json together = Json::object();
  Json by_team{{"squad", Json::object()}, {"enemy", Json::object()}};
  for (const RoleSummary& role : summary.roles) {
    Json entries = entries_of(role);
    Json& table = role.team ? by_team[std::string(name_of(*role.team))] : together;
    if (!entries.empty()) table[role.name] = std::move(entries);
  }
  json[key] = std::move(together);
  json[key + "_by_team"] = std::move(by_team);
}

void add_roles(Json& json, const Summary& summary) {
  add_by_role(json, "roles", summary,
              [](const RoleSummary& role) { return figures_json(role.figures); });
  add_by_role(json, "abilities", summary, [](const RoleSummary& role) {
    Json entries;
    for (const auto& [name, figures] : role.abilities) entries[name] = figures_json(figures);
    return entries;
  });
  add_by_role(json, "statuses", summary, [](const RoleSummary& role) {
    Json entries;
    for (const auto& [name, share] : role.statuses) entries[name] = figures_json({share});
    return entries;
  });
}

Json summary_object(const Summary& summary) {
  Json examples{{"best", std::to_string(summary.best_seed)},
                {"median", std::to_string(summary.median_seed)},
                {"worst", std::to_string(summary.worst_seed)}};
  if (summary.timeout_seed) examples["timeout"] = std::to_string(*summary.timeout_seed);
  Json skipped = Json::array();
  for (const std::uint64_t seed : summary.skipped_seeds) skipped.push_back(std::to_string(seed));
  Json json = document_of({{"scenario", summary.scenario},
                           {"changes", summary.changes},
                           {"pilot", summary.pilot ? Json(*summary.pilot) : Json()},
                           {"runs", summary.runs},
                           {"first_seed", std::to_string(summary.first_seed)},
                           {"hash", hash_text(summary.hash)},
                           {"distinct_runs", summary.distinct_runs},
                           {"outcomes", counts_json(kOutcomeNames, summary.outcomes)},
                           {"reasons", counts_json(kReasonNames, summary.reasons)},
                           {"metrics", figures_json(summary.figures)}});
  add_roles(json, summary);
  json.update({{"examples", examples},
               {"skipped_seeds", skipped},
               {"misplaced", summary.misplaced},
               {"short_of_camps", summary.short_of_camps},
               {"unfired_in_wins", summary.unfired_in_wins},
               {"warnings", summary.warnings}});
  return json;
}

Json bound_json(const BoundCheck& check, const char* success_key) {
  Json json = figure_json(check.figure);
  json["min"] = json_number(check.bounds.min);
  json["max"] = json_number(check.bounds.max);
  json[success_key] = check.passed;
  if (!check.warning.empty()) json["note"] = check.warning;
  return json;
}

// `metrics` has any figures beyond the key ones.
Json difference_json(const Difference& difference, Json metrics = Json::object()) {
  const Judgement& judgement = difference.judgement;
  for (std::size_t i = 0; i < judgement.evidence.size(); ++i) {
    const Evidence& evidence = judgement.evidence[i];
    Json& json = metrics[std::string(figure_name(key_figures()[i]))] =
        estimate_json(evidence.shift.estimate);
    json.update({{"low90", json_number(evidence.shift.narrow.low)},
                 {"high90", json_number(evidence.shift.narrow.high)},
                 {"before", json_number(difference.before[i])},
                 {"after", json_number(difference.after[i])},
                 {"tolerance", json_number(evidence.tolerance)},
                 {"p", json_number(evidence.shift.p_value)},
                 {"adjusted_p", json_number(evidence.adjusted_p)},
                 {"detectable", json_number(evidence.detectable)}});
  }
  Json flipped = Json::array();
  for (const Flip& flip : difference.flips) flipped.push_back(std::to_string(flip.seed));
  return {{"verdict", name_of(judgement.verdict)},
          {"runs_to_settle", judgement.runs_to_settle ? Json(*judgement.runs_to_settle) : Json()},
          {"pairs", judgement.pairs},
          {"changed", difference.changed},
          {"unpaired", difference.unpaired},
          {"metrics", metrics},
          {"flipped", flipped}};
}

// As in a dump, a seed is a string.
Json value_json(const std::string& path, const std::string& text) {
  const std::optional<double> number = parse_number(text);
  if (number && !lower_case(path).ends_with("seed")) return json_number(*number);
  return text == "true" || text == "false" ? Json(text == "true") : Json(text);
}

Json indices_json(const Sensitivity& sensitivity, const SobolAnalysis& analysis) {
  Json fields = Json::object();
  for (std::size_t i = 0; i < analysis.indices.size(); ++i) {
    fields[sensitivity.design.axes[i].path] = {{"first", estimate_json(analysis.indices[i].first)},
                                               {"total", estimate_json(analysis.indices[i].total)},
                                               {"unused", bool{sensitivity.is_unused[i]}}};
  }
  return {{"mean", json_number(analysis.mean)},
          {"deviation", json_number(analysis.deviation)},
          {"fields", fields}};
}

Json with_estimate(Json json, const Estimate& estimate) {
  json.update(estimate_json(estimate));
  return json;
}

Json tolls_json(const std::vector<Toll>& tolls, const char* victims) {
  return json_list(tolls, [&](const Toll& toll) {
    Json json{{"team", name_of(toll.team)}, {victims, toll.victim}};
    if (!toll.killer.first.empty()) {
      json.update({{"killer", toll.killer.first}, {"ability", toll.killer.second}});
    }
    return with_estimate(json, toll.count);
  });
}

Json account_json(const Account& account) {
  Json json;
  for (std::size_t i = 0; i < account.activities.size(); ++i) {
    json["activities"][kActivityNames[i]] = estimate_json(account.activities[i]);
  }
  json["first_deaths"] = json_list(account.first_deaths, [](const FirstDeath& death) {
    Json entry{{"role", death.role}};
    for (const auto& [key, estimate] : {std::pair<std::string, Estimate>{"share", death.share},
                                        {"time", death.time},
                                        {"win_rate", death.win_rate}}) {
      entry.update({{key, json_number(estimate.mean)},
                    {key + "_low", json_number(estimate.low)},
                    {key + "_high", json_number(estimate.high)}});
    }
    entry["stands_out"] = death.stands_out;
    return entry;
  });
  json["kills"] = tolls_json(account.kills, "role");
  json["deaths_by_terrain"] = tolls_json(account.by_terrain, "terrain");
  json["deaths_by_group"] = tolls_json(account.by_group, "group");
  json["last_wounds"] = json_list(account.last_wounds, [](const Wound& wound) {
    return with_estimate({{"role", wound.source.first}, {"ability", wound.source.second}},
                         wound.share);
  });
  json["health"]["step"] = json_number(account.health.step);
  for (const Team team : kTeams) {
    const auto point = [](const Estimate& band) {
      return Json{{"p10", json_number(band.low)},
                  {"p50", json_number(band.mean)},
                  {"p90", json_number(band.high)}};
    };
    json["health"][name_of(team)] = {{"wins", json_list(account.health.of_wins[team], point)},
                                     {"losses", json_list(account.health.of_losses[team], point)}};
  }
  return json;
}

Json standing_json(const SquadStanding& standing) {
  return {{"contender", standing.contends},
          {"metrics",
           {{"win_rate", estimate_json(standing.win_rate)},
            {"margin", estimate_json(standing.margin)}}}};
}

}  // namespace

std::string json_of(const RunStudy& study, const Provenance& provenance) {
  Json json = report_of(provenance, summary_object(study.summary));
  if (const auto& precision = study.precision) {
    json["precision"] = {{"metric", figure_name(precision->figure)},
                         {"half_width", precision->half_width},
                         {"pilot_runs", precision->pilot_runs}};
  }
  return json_document(json);
}

std::string json_of(const CompareStudy& comparison, const Provenance& provenance) {
  Json variants = Json::array();
  for (const Summary& summary : comparison.variants) variants.push_back(summary_object(summary));
  Json differences = Json::array();
  for (const Contrast& contrast : comparison.contrasts) {
    Json metrics = Json::object();
    for (FigureId figure = 0; figure < kFigureCount; ++figure) {
      metrics[std::string(figure_name(figure))] = estimate_json(contrast.shifts[figure].estimate);
    }
    const Summary& variant = comparison.variants[contrast.variant];
    Json json{{"variant", variant.scenario},
              {"pilot", variant.pilot ? Json(*variant.pilot) : Json()}};
    json.update(difference_json(contrast.difference, metrics));
    json["fields"] = json_list(contrast.fields, [](const ChangedField& field) {
      return Json{{"path", field.path},
                  {"before", value_json(field.path, field.before)},
                  {"after", value_json(field.path, field.after)}};
    });
    json["commands"] = Json::array();
    for (const std::string& arguments : contrast.flip_arguments) {
      json["commands"].push_back("simrun " + arguments);
    }
    differences.push_back(json);
  }
  return json_document(report_of(
      provenance,
      {{"variants", variants}, {"differences", differences}, {"warnings", comparison.warnings}}));
}

std::string json_of(const Sweep& sweep, const Provenance& provenance) {
  const std::vector<Axis>& axes = sweep.grid.axes();
  Json listed = Json::object();
  for (const Axis& axis : axes) {
    for (const std::string& value : axis.values) {
      listed[axis.path].push_back(value_json(axis.path, value));
    }
  }
  JsonWriter writer(report_of(
      provenance, {{"scenario", sweep.scenario}, {"axes", listed}, {"warnings", sweep.warnings}}));
  writer.begin_list("points");
  for (std::size_t point = 0; point < sweep.points.size(); ++point) {
    Json json{{"values", Json::object()}};
    for (std::size_t i = 0; i < axes.size(); ++i) {
      json["values"][axes[i].path] = value_json(axes[i].path, sweep.grid.value(point, i));
    }
    json.update(sweep.points[point] ? summary_object(*sweep.points[point]) : Json{{"runs", 0}});
    writer.add_item(json);
  }
  return writer.finish();
}

std::string json_of(const Sensitivity& sensitivity, const Provenance& provenance) {
  const SensitivityDesign& design = sensitivity.design;
  Json json = report_of(provenance, {{"scenario", sensitivity.scenario},
                                     {"metric", figure_name(design.figure)},
                                     {"samples", design.samples},
                                     {"runs", design.seeds.size()},
                                     {"first_seed", std::to_string(design.seeds[0])},
                                     {"battles", sensitivity.battles}});
  json.update(indices_json(sensitivity, sensitivity.analyses.front().second));
  for (const auto& [figure, analysis] : sensitivity.analyses) {
    json["metrics"][std::string(figure_name(figure))] = indices_json(sensitivity, analysis);
  }
  json["warnings"] = sensitivity.warnings;
  return json_document(json);
}

std::string json_of(const Tuning& tuning, const Provenance& provenance) {
  Json values = Json::object();
  Json today = Json::object();
  for (const TunedField& field : tuning.fields) {
    values[field.path] = json_number(field.value);
    today[field.path] = json_number(field.today);
  }
  Json scenarios = Json::array();
  for (const TunedScenario& scenario : tuning.scenarios) {
    Json targets = Json::object();
    for (const TargetResult& target : scenario.targets) {
      Json& json = targets[std::string(target.after.figure.name)] = bound_json(target.after, "met");
      json.update(
          {{"tolerance", json_number(target.tolerance)}, {"today", estimate_json(target.before)}});
    }
    scenarios.push_back({{"name", scenario.name},
                         {"targets", targets},
                         {"summary", summary_object(scenario.summary)}});
  }
  return json_document(report_of(provenance, {{"met", tuning.met()},
                                              {"values", values},
                                              {"today", today},
                                              {"scenarios", scenarios},
                                              {"search_battles", tuning.search_battles},
                                              {"files", tuning.files},
                                              {"warnings", tuning.warnings}}));
}

std::string json_of(const Matchups& matchups, const Provenance& provenance) {
  Json squads = Json::array();
  for (const RankedSquad& squad : matchups.squads) {
    Json json{{"rank", squads.size() + 1}, {"squad", Json::object()}};
    for (std::size_t i = 0; i < squad.counts.size(); ++i) {
      if (squad.counts[i] > 0) json["squad"][matchups.roles[i].name] = squad.counts[i];
    }
    json.update({{"cost", matchups.has_costs() ? json_number(matchups.cost_of(squad)) : Json()},
                 {"runs", squad.runs},
                 {"dropped_out", squad.dropped_out},
                 {"beaten_by", squad.beaten_by ? Json(*squad.beaten_by + 1) : Json()}});
    json.update(standing_json(squad.overall));
    for (std::size_t s = 0; s < matchups.scenarios.size(); ++s) {
      json["scenarios"][matchups.scenarios[s]] = standing_json(squad.by_scenario[s]);
    }
    squads.push_back(json);
  }
  Json roles = Json::object();
  for (const RoleVerdict& role : matchups.roles) {
    roles[role.name] = {{"worth", estimate_json(role.worth)}, {"dominant", role.dominant},
                        {"essential", role.essential},        {"useless", role.useless},
                        {"cost", json_number(role.cost)},     {"overpriced", role.overpriced},
                        {"underpriced", role.underpriced}};
  }
  return json_document(report_of(provenance, {{"scenarios", matchups.scenarios},
                                              {"metric", figure_name(matchups.figure)},
                                              {"runs", matchups.runs},
                                              {"budget", json_number(matchups.limits.budget)},
                                              {"squads", squads},
                                              {"roles", roles},
                                              {"warnings", matchups.warnings}}));
}

std::string json_of(const Explanation& explanation, const Provenance& provenance) {
  Json json = report_of(provenance, summary_object(explanation.summary));
  json["findings"] = findings_of(explanation);
  json["metric"] = figure_name(explanation.figure);
  json["levers_tried"] = explanation.levers_tried;
  json["levers"] = json_list(explanation.levers, [](const Lever& lever) {
    return with_estimate({{"path", lever.path},
                          {"value", value_json(lever.path, lever.value)},
                          {"less", json_number(lever.at_less)},
                          {"more", json_number(lever.at_more)}},
                         lever.effect);
  });
  json["members"] = Json::array();
  for (const auto& [role, effort] : explanation.account.efforts) {
    const auto member = std::ranges::find(explanation.members, role, &MemberWorth::role);
    const auto share = [](double part, double whole) {
      return whole > 0 ? json_number(part / whole) : Json();
    };
    json["members"].push_back(
        {{"role", role},
         {"worth",
          estimate_json(member == explanation.members.end() ? std::nullopt
                                                            : std::optional(member->worth))},
         {"overkill", share(effort.overkill, effort.damage + effort.overkill)},
         {"overhealing", share(effort.overhealing, effort.healing + effort.overhealing)},
         {"without_target", share(effort.idle, effort.fighting)}});
  }
  json.update(account_json(explanation.account));
  for (const ExampleBattle& example : explanation.examples) {
    json["examples"][example.kind] = std::to_string(example.seed);
  }
  return json_document(json);
}

std::string json_of(const Duels& duels, const Provenance& provenance) {
  const auto name = [&](std::size_t role) { return duels.roles[role].name; };
  Json json{{"scenario", duels.scenario},
            {"runs", duels.runs},
            {"budget", json_number(duels.budget)},
            {"roles", Json::object()},
            {"duels", Json::array()}};
  for (std::size_t i = 0; i < duels.roles.size(); ++i) {
    const Duelist& role = duels.roles[i];
    json["roles"][role.name] = {{"cost", json_number(role.cost)},
                                {"count", role.count},
                                {"dominated_by", json_list(role.dominated_by, name)},
                                {"mix", estimate_json(role.mix)}};
    for (std::size_t j = 0; j < duels.roles.size(); ++j) {
      const Duel& duel = role.against[j];
      json["duels"].push_back({{"role", role.name},
                               {"against", name(j)},
                               {"one_to_one", estimate_json(duel.one_to_one)},
                               {"equal_cost", estimate_json(duel.equal_cost)},
                               {"counters", duel.counters},
                               {"hits_to_kill", estimate_json(duel.hits_to_kill)},
                               {"time_to_kill", estimate_json(duel.time_to_kill)}});
    }
  }
  json["cycles"] = json_list(
      duels.cycles, [&](const std::vector<std::size_t>& cycle) { return json_list(cycle, name); });
  json["warnings"] = duels.warnings;
  return json_document(report_of(provenance, json));
}

std::string json_of(const SkillStudy& study, const Provenance& provenance) {
  const auto list = [](const std::vector<Playstyle>& styles, const char* key) {
    return json_list(styles, [&](const Playstyle& style) {
      Json json = summary_object(style.summary);
      json[key] = style.name;
      if (style.curve.empty()) return json;
      const auto& [mean, low, high] = style.break_even;
      json["break_even"] = {
          {"mean", json_number(mean)}, {"low", json_number(low)}, {"high", json_number(high)}};
      json["curve"] = json_list(style.curve, [](const Dose& dose) {
        return Json{{"power", json_number(dose.level)},
                    {"runs", dose.runs},
                    {"win_rate", estimate_json(wilson_interval(dose.wins, dose.runs))}};
      });
      return json;
    });
  };
  return json_document(
      report_of(provenance, {{"scenario", study.scenario},
                             {"pilots", list(study.pilots, "pilot")},
                             {"restrictions", list(study.restrictions, "restriction")},
                             {"plans", list(study.plans, "plan")},
                             {"warnings", study.warnings}}));
}

std::string json_of(const LevelStudy& study, const Provenance& provenance) {
  const auto pick_json = [](const LevelPick& pick) {
    Json json{{"island_seed", std::to_string(pick.island_seed)}};
    json.update(summary_object(pick.summary));
    return json;
  };
  const auto& [figure, bounds] = study.target;
  return json_document(report_of(provenance, {{"scenario", study.scenario},
                                              {"target",
                                               {{"metric", figure_name(figure)},
                                                {"min", json_number(bounds.min)},
                                                {"max", json_number(bounds.max)}}},
                                              {"searched", study.searched},
                                              {"search_battles", study.search_battles},
                                              {"island_share", estimate_json(study.island_share)},
                                              {"islands", json_list(study.picks, pick_json)},
                                              {"rejected", json_list(study.rejected, pick_json)},
                                              {"warnings", study.warnings}}));
}

std::string json_of(const CheckResult& result, const Provenance& provenance) {
  Json scenarios = Json::array();
  Json added = Json::array();
  for (const ScenarioCheck& scenario : result.scenarios) {
    const std::optional<std::string>& pilot = scenario.summary.pilot;
    Json json{{"name", scenario.name},
              {"pilot", pilot ? Json(*pilot) : Json()},
              {"passed", scenario.passed()}};
    if (scenario.is_new) added.push_back(scenario.name);
    if (scenario.difference) {
      json["verdict"] = name_of(scenario.difference->judgement.verdict);
      json["difference"] = difference_json(*scenario.difference);
    }
    json["expect"] = Json::object();
    for (const BoundCheck& check : scenario.bounds) {
      json["expect"][std::string(check.figure.name)] = bound_json(check, "passed");
    }
    json["summary"] = summary_object(scenario.summary);
    scenarios.push_back(json);
  }
  Json skipped = Json::array();
  for (const SkippedFile& file : result.skipped) {
    skipped.push_back({{"name", file.name}, {"reason", file.reason}});
  }
  return json_document(report_of(provenance, {{"passed", result.passed()},
                                              {"scenarios", scenarios},
                                              {"new", added},
                                              {"missing", result.missing},
                                              {"skipped", skipped},
                                              {"warnings", result.warnings}}));
}

}  // namespace skerry
