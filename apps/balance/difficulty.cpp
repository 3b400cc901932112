// The studies of how hard a scenario is: for whom, and on which islands.
#include "balance/commands.hpp"
#include "core/errors.hpp"

namespace skerry {
namespace {

struct SkillCommand {
  StudyFlags common;

  void declare(Flags& flags) {
    common.declare_scenario(flags);
    common.declare_study(
        flags,
        "How many battles for each win rate; by default 200. A break-even takes twice as many");
    flags.examples({"balance skill configs/first-fight.yaml --runs 40 -o out/skill.html"});
  }

  ExitStatus run() {
    Runner& runner = common.runner();
    const BaseScenario base = common.load_base(common.scenario);
    const Seeds seeds = common.seeds_for(base.scenario(), kDefaultSkillRuns);
    OutputFiles reports = common.open_reports();
    common.publish(study_skill(base, seeds, runner), reports);
    return kDone;
  }
};

struct IslandsCommand {
  StudyFlags common;
  std::optional<std::string> islands;
  std::optional<std::string> target;
  std::optional<std::string> top;

  void declare(Flags& flags) {
    common.declare_scenario(flags);
    flags.option("--islands", "LIST", islands,
                 "The islands' seeds, such as 3,7,10..20 or @FILE; by default 1..200");
    flags.option("--target", "METRIC=LO..HI", target,
                 "What a pick must give; by default win_rate=0.4..0.6");
    flags.option("--top", "N", top, "How many to pick at most; by default 12");
    common.declare_study(
        flags, "How many fresh battles confirm each pick; by default 400",
        "Write the result as .json, .csv, .md or .html, or the picks as a .png; repeatable");
    flags.examples(
        {"balance islands configs/mountain-boss.yaml --islands 1..40 --target win_rate=0.5..0.7 "
         "--top 4 --runs 100 -o out/picks.png"});
  }

  // One number stands for all that is within the usual tolerance of it.
  Target wanted() const {
    Target parsed = parse_target(target.value_or("win_rate=0.4..0.6"));
    if (auto& [min, max] = parsed.bounds; min && min == max) {
      const double tolerance = Tolerances().of(parsed.figure, *min);
      parsed.bounds = {*min - tolerance, *min + tolerance};
    }
    return parsed;
  }

  Seeds listed_islands() {
    if (islands && islands->starts_with('@')) common.files_in_use.emplace_back(islands->substr(1));
    return common.read_seeds(islands.value_or("1..200"), "--islands");
  }

  ExitStatus run() {
    Runner& runner = common.runner();
    const BaseScenario base = common.load_base(common.scenario);
    LevelRequest request{listed_islands(), wanted(), 12,
                         common.seeds_for(base.scenario(), kDefaultLevelRuns)};
    if (top) {
      request.most_picks =
          static_cast<std::size_t>(parse_flag_value<int>("--top", *top, between(1, 144)));
    }
    OutputFiles reports = common.open_reports({".png"});
    LevelStudy study = study_levels(base, request, runner);
    if (common.wants(".png") || common.wants(".html")) {
      study.sheet = sheet_of(study, common.threads());
    }
    for (OutputFile& file : reports) {
      if (extension_of(file.path()) == ".png") file.write(study.sheet);
    }
    common.publish(study, reports);
    return study.picks.empty() ? kCheckFailed : kDone;
  }
};

}  // namespace

Subcommand declare_skill(Flags& program) {
  return subcommand_of<SkillCommand>(program.subcommand(
      "skill", "How hard is it, for whom, and can it be cheesed? A ladder of pilots"));
}

Subcommand declare_islands(Flags& program) {
  return subcommand_of<IslandsCommand>(
      program.subcommand("islands", "Which islands give these odds? Status 1 if none does"));
}

}  // namespace skerry
