// A test case for each scenario. It has no times, so that it is the same bytes on every run.
#include <fmt/format.h>

#include "os/markup.hpp"
#include "report/phrases.hpp"
#include "report/studies.hpp"

namespace skerry {
namespace {

class TestSuite {
 public:
  void pass(std::string_view name, const std::vector<std::string>& notes) {
    add(name, notes.empty() ? "" : fmt::format("<system-out>{}</system-out>", lines(notes)));
  }

  void fail(std::string_view name, const std::vector<std::string>& causes) {
    ++failures_;
    add(name, fmt::format(R"(<failure message="{}">{}</failure>)", as_markup(causes.front()),
                          lines(causes)));
  }

  void skip(std::string_view name, std::string_view reason) {
    ++skipped_;
    add(name, fmt::format(R"(<skipped message="{}"/>)", as_markup(reason)));
  }

  std::string xml(const Provenance& provenance) const {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="{0}" failures="{1}" errors="0">
  <testsuite name="balance check" tests="{0}" failures="{1}" errors="0" skipped="{2}">
{3}    <system-out>{4}</system-out>
  </testsuite>
</testsuites>
)",
                       tests_, failures_, skipped_, cases_,
                       lines({provenance.sentence(), provenance.command}));
  }

 private:
  static std::string lines(const std::vector<std::string>& texts) {
    std::string all;
    for (const std::string& text : texts) all += as_markup(text) + '\n';
    return all;
  }

  void add(std::string_view name, std::string_view body) {
    ++tests_;
    cases_ += fmt::format("    <testcase classname=\"balance\" name=\"{}\">{}</testcase>\n",
                          as_markup(name), body);
  }

  std::string cases_;
  int tests_ = 0;
  int failures_ = 0;
  int skipped_ = 0;
};

}  // namespace

std::string junit_of(const CheckResult& result, const Provenance& provenance) {
  TestSuite suite;
  if (result.checked_nothing()) suite.fail("(the check)", {std::string(nothing_checked(result))});
  for (const ScenarioCheck& scenario : result.scenarios) {
    std::vector<std::string> lines = failures_of(scenario);
    if (scenario.difference && !scenario.fails_comparison) {
      lines.push_back(verdict_sentence(*scenario.difference));
    }
    if (!scenario.flip_arguments.empty()) {
      lines.push_back("A seed whose outcome flipped: simrun " + scenario.flip_arguments);
    }
    scenario.passed() ? suite.pass(scenario.name, lines) : suite.fail(scenario.name, lines);
  }
  for (const std::string& name : result.missing) {
    const std::string cause = missing_text(result);
    result.fails_on_missing ? suite.fail(name, {cause}) : suite.skip(name, cause);
  }
  for (const SkippedFile& file : result.skipped) suite.skip(file.name, file.reason);
  return suite.xml(provenance);
}

}  // namespace skerry
