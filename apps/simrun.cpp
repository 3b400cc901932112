// simrun: one battle.
#include "battle/logs.hpp"
#include "command_line.hpp"
#include "core/errors.hpp"
#include "report/battle_report.hpp"
#include "scenario/dump.hpp"
#include "scenario/schema.hpp"

namespace skerry {
namespace {

struct SimrunFlags {
  CommonFlags common;
  std::optional<std::string> events;
  std::optional<std::string> trace;
  bool validate = false;
  bool dump_config = false;
  bool schema = false;
  bool reference = false;

  void declare(Flags& flags) {
    common.declare_scenario(flags);
    common.declare(flags, "Write the result as .json, .csv or .md; repeatable");
    flags.option("--events", "F.jsonl", events, "Write every event, as a line of JSON each");
    flags.option("--trace", "F.csv", trace, "Write every awake unit after every tick");
    flags.flag("--validate", validate, "Only check the scenario");
    flags.flag("--dump-config", dump_config,
               "Only write the whole scenario, to -o F.yaml or F.json");
    flags.flag("--schema", schema, "Only write the JSON Schema of scenarios");
    flags.flag("--reference", reference, "Only write the list of all scenario keys, as Markdown");
    flags.examples({"simrun --seed 7",
                    "simrun --set squad.archer=3 --set player.pilot=reckless --json",
                    "simrun --events out/events.jsonl --trace out/trace.csv"});
  }
};

// To each -o file, or else to standard output.
void write_document(CommonFlags& common, const std::vector<std::string>& extensions,
                    const std::function<std::string(bool as_json)>& write) {
  OutputFiles files = common.open_outputs(extensions);
  for (OutputFile& file : files) file.write(write(extension_of(file.path()) == ".json"));
  commit_all(files);
  if (files.empty() || common.json) print(write(common.json));
}

void validate_only(CommonFlags& common) {
  if (!common.outputs.empty()) throw InputError("--validate writes no file, so it takes no -o");
  const Arena arena(common.load());
  Battle battle(arena);
  battle.start(arena.scenario().seed);
  print(common.json ? validity_json(battle)
                    : as_text(arena.scenario().name, Style::plain) + " is valid\n");
}

void fight(SimrunFlags& flags) {
  CommonFlags& common = flags.common;
  const Arena arena(common.load());
  Battle battle(arena, true);
  battle.start(arena.scenario().seed);

  OutputFiles results = common.open_outputs({".json", ".csv", ".md"});
  std::optional<OutputFile> events;
  std::optional<OutputFile> trace;
  if (flags.events) events.emplace(common.open(*flags.events)).write(event_lines(battle.world()));
  if (flags.trace) trace.emplace(common.open(*flags.trace)).write(kTraceHeader);

  Timeline timeline;
  battle.finish([&](const World& world) {
    timeline.add(world);
    if (events) events->write(event_lines(world));
    if (trace) trace->write(trace_rows(world));
  });

  for (OutputFile& file : results) {
    const std::string extension = extension_of(file.path());
    if (extension == ".json") file.write(battle_json(battle));
    if (extension == ".csv") file.write(battle_csv(battle));
    if (extension == ".md") file.write(battle_text(battle, timeline, Style::markdown));
  }
  if (events) results.push_back(std::move(*events));
  if (trace) results.push_back(std::move(*trace));
  commit_all(results);
  print(common.json ? battle_json(battle) : battle_text(battle, timeline, Style::plain));
}

ExitStatus run(SimrunFlags& flags) {
  CommonFlags& common = flags.common;
  const std::array modes{flags.validate, flags.dump_config, flags.schema, flags.reference,
                         flags.events || flags.trace};
  if (std::ranges::count(modes, true) > 1) {
    throw InputError(
        "--validate, --dump-config, --schema and --reference run no battle, so each "
        "goes alone, and without --events or --trace");
  }
  if (flags.schema) {
    write_document(common, {".json"}, [](bool /*as_json*/) { return scenario_schema(); });
  } else if (flags.reference) {
    if (common.json) throw InputError("--reference is Markdown; for JSON, use --schema");
    write_document(common, {".md"}, [](bool /*as_json*/) { return scenario_reference(); });
  } else if (flags.dump_config) {
    const Scenario scenario = common.load(false);
    write_document(common, {".yaml", ".yml", ".json"}, [&](bool as_json) {
      return as_json ? scenario_as_json(scenario) : scenario_as_yaml(scenario);
    });
  } else if (flags.validate) {
    validate_only(common);
  } else {
    fight(flags);
  }
  return kDone;
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  skerry::SimrunFlags flags;
  return skerry::run_program(
      argc, argv, "simrun", "Runs one battle of a scenario, and tells how it went.",
      [&](skerry::Flags& program) { flags.declare(program); }, [&] { return skerry::run(flags); });
}
