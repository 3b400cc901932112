#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/numbers.hpp"
#include "os/csv.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

// Every row ends with how to get it again, so that this survives a filter or a merge of tables.
class CsvReport {
 public:
  CsvReport(const std::string& heading, const Provenance& provenance)
      : text_(heading + ",pilot,changes,command\n"), provenance_(provenance) {}

  void add(std::string_view cells, const Summary* summary = nullptr) {
    const std::string pilot = summary != nullptr
                                  ? summary->pilot.value_or("")
                                  : fmt::format("{}", fmt::join(provenance_.pilots, ", "));
    const auto changes =
        fmt::join(summary != nullptr ? summary->changes : provenance_.changes, "; ");
    text_ += fmt::format("{},{},{},{}\n", cells, csv_text(pilot), csv_text(fmt::to_string(changes)),
                         csv_text(provenance_.command));
  }

  std::string finish() { return std::move(text_); }

 private:
  std::string text_;
  const Provenance& provenance_;
};

std::string number_cell(const std::optional<double>& value) {
  return value ? fmt::format("{}", *value) : "";
}

std::string estimate_cells(const std::optional<Estimate>& estimate) {
  if (!estimate) return ",,";
  return fmt::format("{},{},{}", estimate->mean, number_cell(estimate->low),
                     number_cell(estimate->high));
}

// metric,mean,low,high,p05,p50,p95
std::string figure_cells(const FigureSummary& figure) {
  const auto& spread = figure.spread;
  return fmt::format(
      "{},{},{}", csv_text(figure.name), estimate_cells(figure.estimate),
      spread ? fmt::format("{},{},{}", spread->p05, spread->p50, spread->p95) : ",,");
}

// A negative number is no formula.
std::string value_cell(const std::string& text) {
  if (const auto whole = parse_unsigned(text)) return std::to_string(*whole);
  return parse_number(text) ? number_cell(parse_number(text)) : csv_text(text);
}

// change,change_low,change_high,verdict
std::string change_cells(const Estimate& change, const Difference& difference) {
  return fmt::format("{},{}", estimate_cells(change), name_of(difference.judgement.verdict));
}

std::string check_row(const ScenarioCheck& scenario, FigureId figure) {
  const auto bound = std::ranges::find(scenario.bounds, figure_name(figure),
                                       [](const BoundCheck& check) { return check.figure.name; });
  const auto key =
      static_cast<std::size_t>(std::ranges::find(key_figures(), figure) - key_figures().begin());
  const bool is_bound = bound != scenario.bounds.end();
  const bool is_compared = key < key_figures().size() && (scenario.difference || scenario.is_new);
  if (!is_bound && !is_compared) return {};

  std::string change = is_compared ? ",,,new," : ",,,,";
  if (is_compared && scenario.difference) {
    const Evidence& evidence = scenario.difference->judgement.evidence[key];
    change = change_cells(evidence.shift.estimate, *scenario.difference) + ',' +
             number_cell(evidence.detectable);
  }
  const Bounds bounds = is_bound ? bound->bounds : Bounds();
  const bool passed = (!is_bound || bound->passed) && !(is_compared && scenario.fails_comparison);
  return fmt::format("{},{},{},{},{},{},{},{},{}", csv_text(scenario.name), scenario.summary.runs,
                     figure_name(figure), estimate_cells(scenario.summary.figures[figure].estimate),
                     number_cell(bounds.min), number_cell(bounds.max), passed,
                     is_bound ? csv_text(bound->warning) : "", change);
}

}  // namespace

std::string csv_of(const RunStudy& study, const Provenance& provenance) {
  const Summary& summary = study.summary;
  CsvReport csv("scenario,team,role,runs,metric,mean,low,high,p05,p50,p95", provenance);
  const auto add = [&](std::string_view team, std::string_view role, std::uint64_t runs,
                       const FigureSummary& figure) {
    csv.add(fmt::format("{},{},{},{},{}", csv_text(summary.scenario), team, csv_text(role), runs,
                        figure_cells(figure)));
  };
  for (const FigureSummary& figure : summary.figures) add("", "", summary.runs, figure);
  for (const RoleSummary& role : summary.roles) {
    if (!role.team) continue;
    for (const FigureSummary& figure : role.figures) {
      add(name_of(*role.team), role.name, role.runs, figure);
    }
    const auto add_of = [&](std::string_view table, const std::string& entry,
                            FigureSummary figure) {
      const std::string name = fmt::format("{}.{}.{}", table, entry, figure.name);
      figure.name = name;
      add(name_of(*role.team), role.name, role.runs, figure);
    };
    for (const auto& [name, figures] : role.abilities) {
      for (const FigureSummary& figure : figures) add_of("abilities", name, figure);
    }
    for (const auto& [name, share] : role.statuses) add_of("statuses", name, share);
  }
  return csv.finish();
}

std::string run_header() {
  std::string text = "seed,outcome,reason,ticks,hash";
  for (const Metric& metric : kMetrics) text += fmt::format(",{}", metric.name);
  return text + '\n';
}

std::string run_row(const RunResult& run) {
  if (!run.ending) return {};
  std::string text = fmt::format("{},{},{},{},{}", run.seed, name_of(run.ending->outcome),
                                 name_of(run.ending->reason), run.ticks, hash_text(run.hash));
  for (const double value : run.metrics) text += fmt::format(",{}", value);
  return text + '\n';
}

std::string csv_of(const CompareStudy& comparison, const Provenance& provenance) {
  CsvReport csv(
      "variant,runs,metric,mean,low,high,p05,p50,p95,change,change_low,change_high,verdict",
      provenance);
  for (std::size_t i = 0; i < comparison.variants.size(); ++i) {
    const Summary& summary = comparison.variants[i];
    const Contrast* contrast = comparison.contrast_for(i);
    for (FigureId figure = 0; figure < kFigureCount; ++figure) {
      const std::string change =
          contrast ? change_cells(contrast->shifts[figure].estimate, contrast->difference) : ",,,";
      csv.add(fmt::format("{},{},{},{}", csv_text(summary.scenario), summary.runs,
                          figure_cells(summary.figures[figure]), change),
              &summary);
    }
  }
  return csv.finish();
}

std::string csv_of(const Sweep& sweep, const Provenance& provenance) {
  std::string heading;
  for (const Axis& axis : sweep.grid.axes()) heading += csv_text(axis.path) + ',';
  CsvReport csv(heading + "runs,metric,mean,low,high,p05,p50,p95", provenance);
  for (std::size_t point = 0; point < sweep.points.size(); ++point) {
    const std::optional<Summary>& summary = sweep.points[point];
    std::string place;
    for (std::size_t axis = 0; axis < sweep.grid.axes().size(); ++axis) {
      place += value_cell(sweep.grid.value(point, axis)) + ',';
    }
    for (FigureId figure = 0; figure < kFigureCount; ++figure) {
      if (summary) {
        csv.add(
            fmt::format("{}{},{}", place, summary->runs, figure_cells(summary->figures[figure])),
            &*summary);
      } else {
        csv.add(fmt::format("{}0,{},,,,,,", place, figure_name(figure)));
      }
    }
  }
  return csv.finish();
}

std::string csv_of(const Sensitivity& sensitivity, const Provenance& provenance) {
  CsvReport csv("field,metric,index,mean,low,high", provenance);
  for (const auto& [figure, analysis] : sensitivity.analyses) {
    for (std::size_t i = 0; i < analysis.indices.size(); ++i) {
      const std::string start =
          fmt::format("{},{},", csv_text(sensitivity.design.axes[i].path), figure_name(figure));
      csv.add(start + "first," + estimate_cells(analysis.indices[i].first));
      csv.add(start + "total," + estimate_cells(analysis.indices[i].total));
    }
  }
  return csv.finish();
}

std::string csv_of(const Tuning& tuning, const Provenance& provenance) {
  std::string heading;
  std::string values;
  for (const TunedField& field : tuning.fields) {
    heading += csv_text(field.path) + ',';
    values += number_text(field.value) + ',';
  }
  CsvReport csv(heading + "scenario,runs,metric,mean,low,high,today,min,max,tolerance,met",
                provenance);
  for (const TunedScenario& scenario : tuning.scenarios) {
    for (const auto& [before, after, tolerance] : scenario.targets) {
      csv.add(fmt::format("{}{},{},{},{},{},{},{},{},{}", values, csv_text(scenario.name),
                          scenario.summary.runs, after.figure.name,
                          estimate_cells(after.figure.estimate), before.mean,
                          number_cell(after.bounds.min), number_cell(after.bounds.max), tolerance,
                          after.passed),
              &scenario.summary);
    }
  }
  return csv.finish();
}

std::string csv_of(const Matchups& matchups, const Provenance& provenance) {
  std::string heading = "rank,squad,";
  for (const RoleVerdict& role : matchups.roles) heading += csv_text("squad." + role.name) + ',';
  CsvReport csv(heading + "scenario,runs,contender,metric,mean,low,high,cost,beaten_by",
                provenance);
  for (std::size_t rank = 0; rank < matchups.squads.size(); ++rank) {
    const RankedSquad& squad = matchups.squads[rank];
    const auto add = [&](std::string_view scenario, const SquadStanding& standing) {
      const std::string start = fmt::format(
          "{},{},{},{},{},{},", rank + 1, csv_text(matchups.name_of(squad)),
          fmt::join(squad.counts, ","), csv_text(scenario), squad.runs, standing.contends);
      const std::string end =
          fmt::format("{},{}", matchups.has_costs() ? number_text(matchups.cost_of(squad)) : "",
                      squad.beaten_by ? std::to_string(*squad.beaten_by + 1) : "");
      csv.add(fmt::format("{}win_rate,{},{}", start, estimate_cells(standing.win_rate), end));
      csv.add(fmt::format("{}margin,{},{}", start, estimate_cells(standing.margin), end));
    };
    if (matchups.scenarios.size() > 1) add("", squad.overall);
    for (std::size_t s = 0; s < matchups.scenarios.size(); ++s) {
      add(matchups.scenarios[s], squad.by_scenario[s]);
    }
  }
  return csv.finish();
}

std::string csv_of(const Explanation& explanation, const Provenance& provenance) {
  CsvReport csv("part,team,subject,source,ability,metric,mean,low,high", provenance);
  const auto add = [&](std::string_view part, std::string_view team, std::string_view subject,
                       std::string_view metric, const Estimate& estimate,
                       const DamageSource& source = {}) {
    csv.add(fmt::format("{},{},{},{},{},{},{}", part, team, csv_text(subject),
                        csv_text(source.first), csv_text(source.second), metric,
                        estimate_cells(estimate)));
  };
  const Account& account = explanation.account;
  const std::string_view figure = figure_name(explanation.figure);
  for (const FigureSummary& overall : explanation.summary.figures) {
    add("metrics", "", "", overall.name, overall.estimate);
  }
  for (const Lever& lever : explanation.levers) add("levers", "", lever.path, figure, lever.effect);
  for (const MemberWorth& member : explanation.members) {
    add("members", "squad", member.role, figure, member.worth);
  }
  for (std::size_t i = 0; i < account.activities.size(); ++i) {
    add("activities", "squad", kActivityNames[i], "share", account.activities[i]);
  }
  for (const FirstDeath& death : account.first_deaths) {
    add("first_deaths", "squad", death.role, "share", death.share);
    add("first_deaths", "squad", death.role, "time", death.time);
    add("first_deaths", "squad", death.role, "win_rate", death.win_rate);
  }
  for (const auto& [part, tolls] : {std::pair{"kills", &account.kills},
                                    {"deaths_by_terrain", &account.by_terrain},
                                    {"deaths_by_group", &account.by_group}}) {
    for (const Toll& toll : *tolls) {
      add(part, name_of(toll.team), toll.victim, "deaths", toll.count, toll.killer);
    }
  }
  for (const Wound& wound : account.last_wounds) {
    add("last_wounds", "squad", kPlayerRole, "share", wound.share, wound.source);
  }
  return csv.finish();
}

std::string csv_of(const Duels& duels, const Provenance& provenance) {
  CsvReport csv("role,against,metric,mean,low,high", provenance);
  for (const Duelist& role : duels.roles) {
    const auto add = [&](const std::string& against, std::string_view metric,
                         const std::optional<Estimate>& estimate) {
      csv.add(fmt::format("{},{},{},{}", csv_text(role.name), csv_text(against), metric,
                          estimate_cells(estimate)));
    };
    add("", "mix", role.mix);
    for (std::size_t j = 0; j < duels.roles.size(); ++j) {
      add(duels.roles[j].name, "one_to_one", role.against[j].one_to_one);
      add(duels.roles[j].name, "equal_cost", role.against[j].equal_cost);
      add(duels.roles[j].name, "hits_to_kill", role.against[j].hits_to_kill);
      add(duels.roles[j].name, "time_to_kill", role.against[j].time_to_kill);
    }
  }
  return csv.finish();
}

std::string csv_of(const SkillStudy& study, const Provenance& provenance) {
  CsvReport csv("playstyle,runs,metric,mean,low,high,p05,p50,p95", provenance);
  for (const std::vector<Playstyle>* list : {&study.pilots, &study.restrictions, &study.plans}) {
    for (const auto& [name, changes, summary, point, curve] : *list) {
      const std::string start = fmt::format("{},{},", name, summary.runs);
      if (!curve.empty()) {
        csv.add(fmt::format("{}break_even,{},{},{},,,", start, number_cell(point.mean),
                            number_cell(point.low), number_cell(point.high)),
                &summary);
      }
      for (const FigureSummary& figure : summary.figures) {
        csv.add(start + figure_cells(figure), &summary);
      }
    }
  }
  return csv.finish();
}

std::string csv_of(const LevelStudy& study, const Provenance& provenance) {
  CsvReport csv("island_seed,runs,metric,mean,low,high,p05,p50,p95", provenance);
  for (const LevelPick& pick : study.picks) {
    for (const FigureSummary& figure : pick.summary.figures) {
      csv.add(fmt::format("{},{},{}", pick.island_seed, pick.summary.runs, figure_cells(figure)),
              &pick.summary);
    }
  }
  return csv.finish();
}

std::string csv_of(const CheckResult& result, const Provenance& provenance) {
  CsvReport csv(
      "scenario,runs,metric,mean,low,high,min,max,passed,note,change,change_low,change_high,"
      "verdict,detectable",
      provenance);
  for (const ScenarioCheck& scenario : result.scenarios) {
    for (FigureId figure = 0; figure < kFigureCount; ++figure) {
      const std::string row = check_row(scenario, figure);
      if (!row.empty()) csv.add(row, &scenario.summary);
    }
  }
  for (const std::string& name : result.missing) {
    csv.add(fmt::format("{},0,,,,,,,{},,,,,missing,", csv_text(name), !result.fails_on_missing));
  }
  return csv.finish();
}

}  // namespace skerry
