// The results of `balance`: each study as a page for people, as JSON, and as tidy CSV.
#pragma once

#include "experiment/check/check.hpp"
#include "experiment/explain/explain.hpp"
#include "experiment/studies/compare.hpp"
#include "experiment/studies/duels.hpp"
#include "experiment/studies/levels.hpp"
#include "experiment/studies/matchups.hpp"
#include "experiment/studies/run.hpp"
#include "experiment/studies/sensitivity.hpp"
#include "experiment/studies/skill.hpp"
#include "experiment/studies/sweep.hpp"
#include "experiment/studies/tune.hpp"
#include "report/page.hpp"

namespace skerry {

Page page_of(const RunStudy& study);
Page page_of(const CompareStudy& comparison);
Page page_of(const Sweep& sweep);
Page page_of(const Sensitivity& sensitivity);
Page page_of(const Tuning& tuning);
Page page_of(const Matchups& matchups);
Page page_of(const Explanation& explanation);
Page page_of(const Duels& duels);
Page page_of(const SkillStudy& study);
Page page_of(const LevelStudy& study);
Page page_of(const CheckResult& result);

std::string json_of(const RunStudy& study, const Provenance& provenance);
std::string json_of(const CompareStudy& comparison, const Provenance& provenance);
std::string json_of(const Sweep& sweep, const Provenance& provenance);
std::string json_of(const Sensitivity& sensitivity, const Provenance& provenance);
std::string json_of(const Tuning& tuning, const Provenance& provenance);
std::string json_of(const Matchups& matchups, const Provenance& provenance);
std::string json_of(const Explanation& explanation, const Provenance& provenance);
std::string json_of(const Duels& duels, const Provenance& provenance);
std::string json_of(const SkillStudy& study, const Provenance& provenance);
std::string json_of(const LevelStudy& study, const Provenance& provenance);
std::string json_of(const CheckResult& result, const Provenance& provenance);

std::string csv_of(const RunStudy& study, const Provenance& provenance);
std::string csv_of(const CompareStudy& comparison, const Provenance& provenance);
std::string csv_of(const Sweep& sweep, const Provenance& provenance);
std::string csv_of(const Sensitivity& sensitivity, const Provenance& provenance);
std::string csv_of(const Tuning& tuning, const Provenance& provenance);
std::string csv_of(const Matchups& matchups, const Provenance& provenance);
std::string csv_of(const Explanation& explanation, const Provenance& provenance);
std::string csv_of(const Duels& duels, const Provenance& provenance);
std::string csv_of(const SkillStudy& study, const Provenance& provenance);
std::string csv_of(const LevelStudy& study, const Provenance& provenance);
std::string csv_of(const CheckResult& result, const Provenance& provenance);

/// The CSV of `--each`. A seed that gave no battle has no row.
std::string run_header();
std::string run_row(const RunResult& run);

/// The few sentences with which an explanation opens.
std::vector<std::string> findings_of(const Explanation& explanation);

/// Adds the map of deaths and the battles to watch, which only HTML shows.
void illustrate(Explanation& explanation, int threads);

/// The picks as a contact sheet: the bytes of a PNG file.
std::string sheet_of(const LevelStudy& study, int threads);

std::string junit_of(const CheckResult& result, const Provenance& provenance);

/// The comment at the head of a tuned file: what it meets, and how that was confirmed.
std::string tuned_file_comment(const TunedScenario& scenario, const Provenance& provenance);

}  // namespace skerry
