// The results of `balance`.
#pragma once

#include "experiment/check.hpp"
#include "report/table.hpp"

namespace skerry {

std::string summary_text(const Summary& summary, Style style);
std::string summary_json(const Summary& summary);

/// Tidy: a row for each figure.
std::string summary_csv(const Summary& summary);

/// The CSV of `--each`. A seed that gave no battle has no row.
std::string run_header();
std::string run_row(const RunResult& run);

std::string check_text(const CheckResult& result, Style style);
std::string check_json(const CheckResult& result);
std::string check_csv(const CheckResult& result);

}  // namespace skerry
