// simrun: one battle.
#include <fmt/format.h>

#include <cstdio>

#include "battle/external_pilot.hpp"
#include "battle/logs.hpp"
#include "command_line.hpp"
#include "core/errors.hpp"
#include "os/interrupt.hpp"
#include "replay/recorder.hpp"
#include "replay/rerun.hpp"
#include "report/battle_debug.hpp"
#include "report/battle_report.hpp"
#include "scenario/dump.hpp"
#include "scenario/schema.hpp"
#include "scenario/sheet/sheet_writer.hpp"

namespace skerry {
namespace {

struct SimrunFlags {
  CommonFlags common;
  std::optional<std::string> events;
  std::optional<std::string> trace;
  std::optional<std::string> record;
  std::optional<std::string> verify;
  std::optional<std::string> resume;
  std::optional<std::string> inspect;
  std::optional<std::string> at;
  std::optional<std::string> dump_table;
  bool validate = false;
  bool dump_config = false;
  bool schema = false;
  bool reference = false;

  void declare(Flags& flags) {
    common.declare_scenario(flags);
    common.declare(flags, "Write the result as .json, .csv or .md; repeatable");
    flags.option("--events", "F.jsonl", events, "Write every event, as a line of JSON each");
    flags.option("--trace", "F.csv", trace, "Write every awake unit after every tick");
    flags.option("--record", "F.replay", record, "Save the battle, to draw, verify or resume");
    flags.option("--verify", "F.replay", verify,
                 "Run a replay again, with any --set, and say where it first differs");
    flags.option("--resume", "F.replay", resume,
                 "Replay up to --at, and play on with any --set of roles, command or pilot");
    flags.option("--inspect", "ID", inspect, "Stop at --at, and say all about one unit");
    flags.option("--at", "T", at, "A time in seconds; a negative one counts from the end");
    flags.flag("--validate", validate, "Only check the scenario");
    flags.flag("--dump-config", dump_config,
               "Only write the whole scenario, to -o F.yaml or F.json");
    flags.option("--dump-table", "NAME", dump_table,
                 "Only write the roles, abilities or statuses as a spreadsheet, to -o F.csv");
    flags.flag("--schema", schema, "Only write the JSON Schema of scenarios");
    flags.flag("--reference", reference, "Only write the list of all scenario keys, as Markdown");
    flags.examples({"simrun --seed 7 --set squad.archer=3 --json",
                    "simrun --seed 7 --events out/events.jsonl --record out/7.replay",
                    "simrun --resume out/7.replay --at 20 --set player.pilot=reckless"});
  }
};

// To each -o file, or else to standard output, whose path is empty.
void write_document(
    CommonFlags& common, const std::vector<std::string>& extensions,
    const std::function<std::string(const std::filesystem::path&, bool as_json)>& write) {
  OutputFiles files = common.open_outputs(extensions);
  for (OutputFile& file : files) {
    file.write(write(file.path(), extension_of(file.path()) == ".json"));
  }
  commit_all(files);
  if (files.empty() || common.json) print(write({}, common.json));
}

// A file names its saved island by the way from itself, so that the two can be moved together.
void dump_only(CommonFlags& common) {
  const Scenario loaded = common.load(/*needs_battle=*/false);
  write_document(common, {".yaml", ".yml", ".json"}, [&](const auto& path, bool as_json) {
    Scenario scenario = loaded;
    if (auto& island = scenario.island.file; island && !path.empty()) {
      island = path_between(path, *island);
    }
    std::string text = as_json ? scenario_as_layers(scenario) : scenario_as_yaml(scenario);
    if (!fits_in_a_file(text)) {
      common.note("with every default, this passes the limits of a file, and will not load back");
    }
    return text;
  });
}

void dump_table_only(CommonFlags& common, const std::string& name) {
  std::uint8_t table = 0;
  assign_flag("--dump-table", name, {ChoiceSlot{&table, kTableNames}});
  if (common.json) throw InputError("--dump-table is CSV; for JSON, use --dump-config");
  const Scenario scenario = common.load(/*needs_battle=*/false);
  write_document(common, {".csv"},
                 [&](auto&&...) { return table_as_csv(scenario, kTableNames.at(table)); });
}

void validate_only(CommonFlags& common) {
  if (!common.outputs.empty()) throw InputError("--validate writes no file, so it takes no -o");
  const PreparedScenario prepared(common.load());
  Battle battle(prepared);
  battle.start(prepared.scenario().seed);
  print(common.json ? validity_json(battle)
                    : as_text(prepared.scenario().name, Style::plain) + " is valid\n");
}

std::string for_style(const OutputFile& file, const std::function<std::string()>& json,
                      const std::function<std::string(Style)>& text) {
  return extension_of(file.path()) == ".json" ? json() : text(Style::markdown);
}

// To each of the files, and to standard output.
void tell(const CommonFlags& common, OutputFiles& files, const std::function<std::string()>& json,
          const std::function<std::string(Style)>& text) {
  for (OutputFile& file : files) file.write(for_style(file, json, text));
  commit_all(files);
  print(common.json ? json() : text(Style::plain));
}

Replay read_replay(CommonFlags& common, const std::string& path) {
  common.threads();  // A bad -j is refused here too.
  if (common.scenario) throw InputError("a replay holds its own scenario, so name no other");
  common.files_in_use.emplace_back(path);
  return load_replay(path);
}

double time_given(const SimrunFlags& flags) {
  return parse_flag_value<double>("--at", flags.at.value(),
                                  between(-kMaxSeconds, kMaxSeconds, "seconds"));
}

void check_within(const SimrunFlags& flags, const Stage& stage, Tick ticks) {
  constexpr double kRounding = 0.005;  // A result prints the battle's length to hundredths.
  if (time_given(flags) <= stage.seconds_after(ticks) + kRounding) return;
  throw InputError(
      fmt::format("--at {}: the battle lasts only {:g} s", *flags.at, stage.seconds_after(ticks)));
}

// How many ticks have been played at --at. Only a negative time needs the battle's length.
Tick tick_given(const SimrunFlags& flags, int tick_rate, const std::function<Tick()>& length) {
  const double time = time_given(flags);
  if (time >= 0) return ticks_covering(seconds(time), tick_rate);
  return std::max(length() - static_cast<Tick>(to_microticks(seconds(-time), tick_rate) / kMicro),
                  0);
}

ExitStatus verify(SimrunFlags& flags) {
  CommonFlags& common = flags.common;
  const Replay replay = read_replay(common, *flags.verify);
  RecordedScenes recorded(replay);
  Rerun rerun(replay, common.changes().overrides);
  OutputFiles files = common.open_outputs({".json", ".md"});
  Verification result{&replay, find_divergence(recorded, rerun), {}};
  result.today = rerun.finish();
  tell(
      common, files, [&] { return verification_json(result); },
      [&](Style style) { return verification_text(result, style); });
  return result.divergence ? kCheckFailed : kDone;
}

void inspect(SimrunFlags& flags, LiveScenes& scenes, Tick tick,
             const std::function<void()>& on_arrival = {}) {
  const auto id = static_cast<UnitId>(
      parse_flag_value<int>("--inspect", *flags.inspect, between(0, 2 * kMaxUnits)));
  OutputFiles files = flags.common.open_outputs({".json", ".md"});
  const Battle& battle = scenes.battle();
  while (scenes.tick() < tick && !battle.is_over()) {
    throw_if_interrupted();
    scenes.advance();
  }
  if (scenes.tick() < tick) check_within(flags, scenes.stage(), scenes.tick());
  if (on_arrival) on_arrival();
  if (const std::size_t count = battle.world().units.size(); id >= count) {
    throw InputError(
        fmt::format("--inspect {}: at that time the ids go from 0 to {}", id, count - 1));
  }
  tell(
      flags.common, files, [&] { return inspection_json(battle, id); },
      [&](Style style) { return inspection_text(battle, id, style); });
}

// The files that follow a battle tick by tick.
class Logs {
 public:
  Logs(SimrunFlags& flags, const Battle& battle, const ReplaySetup& setup)
      : world_(&battle.world()) {
    CommonFlags& common = flags.common;
    if (flags.record && !names_replay(*flags.record)) {
      throw InputError(fmt::format("--record {}: the name must end in .replay", *flags.record));
    }
    files_.reserve(3);
    const auto open = [&](const char* flag, const std::optional<std::string>& path,
                          const char* extension) {
      return path ? &files_.emplace_back(common.open_as(flag, *path, extension)) : nullptr;
    };
    events_ = open("--events", flags.events, ".jsonl");
    trace_ = open("--trace", flags.trace, ".csv");
    if (OutputFile* replay = open("--record", flags.record, ".replay")) {
      recorder_.emplace(battle, setup, [replay](std::string_view bytes) { replay->write(bytes); });
    }
    if (events_ != nullptr) events_->write(event_lines(*world_));
    if (trace_ != nullptr) trace_->write(kTraceHeader);
  }

  void add_tick() {
    if (events_ != nullptr) events_->write(event_lines(*world_));
    if (trace_ != nullptr) trace_->write(trace_rows(*world_));
    if (recorder_) recorder_->add_tick();
  }

  OutputFiles& files() { return files_; }

 private:
  const World* world_;
  OutputFiles files_;
  OutputFile* events_ = nullptr;
  OutputFile* trace_ = nullptr;
  std::optional<Recorder> recorder_;
};

void fight(SimrunFlags& flags, LiveScenes& scenes, const ReplaySetup& setup, bool with_program) {
  CommonFlags& common = flags.common;
  if (with_program && (common.json || common.scenario == "-")) {
    throw InputError(
        "the standard streams are the external pilot's, so the scenario must be a file, and the "
        "result goes to -o F.json in place of --json");
  }
  Battle& battle = scenes.battle();
  ExternalPilot program;
  battle.pilot().connect(program);
  OutputFiles results = common.open_outputs({".json", ".csv", ".md"});
  Logs logs(flags, battle, setup);
  Story story;
  while (!battle.is_over()) {
    throw_if_interrupted();
    scenes.advance();
    story.add(battle.world());
    logs.add_tick();
  }

  const auto json = [&] { return battle_json(battle, setup.changes); };
  const auto text = [&](Style style) { return battle_text(battle, setup.changes, story, style); };
  for (OutputFile& file : results) {
    file.write(extension_of(file.path()) == ".csv"
                   ? std::string(kUnitHeader) + unit_rows(battle.world())
                   : for_style(file, json, text));
  }
  for (OutputFile& file : logs.files()) results.push_back(std::move(file));
  commit_all(results);
  // Last, so that the files are there when the program hears of the end.
  if (with_program) return program.finish(battle.world());
  print(common.json ? json() : text(Style::plain));
}

void resume(SimrunFlags& flags) {
  const Replay replay = read_replay(flags.common, *flags.resume);
  if (!flags.common.quiet) std::fputs(replay.note_on_rules().c_str(), stderr);
  const Tick ticks = replay.result.ticks;
  check_within(flags, replay.stage, ticks);
  const Tick tick =
      std::min(tick_given(flags, replay.stage.tick_rate, [&] { return ticks; }), ticks);
  const Overrides overrides = flags.common.changes().overrides;
  if (tick == ticks && !overrides.empty()) {
    throw InputError(
        fmt::format("--at {}: the battle is over by then, so no --set can change it", *flags.at));
  }
  Rerun rerun(replay, {});
  for (const std::string& note : rerun.branch(tick, overrides)) flags.common.note(note);
  if (flags.inspect) return inspect(flags, rerun, tick, [&] { rerun.amend(); });
  fight(flags, rerun, rerun.setup(), rerun.wants_program());
}

void play(SimrunFlags& flags) {
  const auto prepared = std::make_shared<const PreparedScenario>(flags.common.load());
  const bool with_program = is_played_externally(prepared->rules().settings);
  LiveScenes scenes(prepared);
  if (!flags.inspect) {
    return fight(flags, scenes,
                 flags.record ? setup_of(prepared->scenario())
                              : ReplaySetup{{}, {}, prepared->scenario().changes},
                 with_program);
  }
  if (with_program) {
    throw InputError(
        "to inspect an external pilot's game, --record it, and then give --resume F.replay with "
        "--inspect and --at");
  }
  const auto length = [&] { return LiveScenes(prepared).finish().ticks; };
  inspect(flags, scenes, tick_given(flags, scenes.stage().tick_rate, length));
}

void check_combination(const SimrunFlags& flags) {
  const bool logs = flags.events || flags.trace || flags.record;
  const std::array modes{
      flags.validate, flags.dump_config, flags.dump_table.has_value(),
      flags.schema,   flags.reference,   logs || flags.verify || flags.resume || flags.inspect};
  if (std::ranges::count(modes, true) > 1) {
    throw InputError(
        "--validate, --dump-config, --dump-table, --schema and --reference run no battle, so each "
        "goes alone, "
        "and without --events, --trace, --record, --verify, --resume or --inspect");
  }
  if (flags.verify && (logs || flags.resume || flags.inspect)) {
    throw InputError("--verify takes no --events, --trace, --record, --resume or --inspect");
  }
  if (flags.inspect && logs) {
    throw InputError(
        "--inspect stops the battle early, so it takes no --events, --trace or --record");
  }
  if (flags.at.has_value() != (flags.resume || flags.inspect)) {
    throw InputError(flags.at ? "--at goes with --resume or --inspect"
                              : "--resume and --inspect need a time: give --at T");
  }
}

ExitStatus run(SimrunFlags& flags) {
  CommonFlags& common = flags.common;
  check_combination(flags);
  if (flags.verify) return verify(flags);
  if (flags.schema) {
    write_document(common, {".json"}, [](auto&&...) { return scenario_schema(); });
  } else if (flags.reference) {
    if (common.json) throw InputError("--reference is Markdown; for JSON, use --schema");
    write_document(common, {".md"}, [](auto&&...) { return scenario_reference(); });
  } else if (flags.dump_config) {
    dump_only(common);
  } else if (flags.dump_table) {
    dump_table_only(common, *flags.dump_table);
  } else if (flags.validate) {
    validate_only(common);
  } else if (flags.resume) {
    resume(flags);
  } else {
    play(flags);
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
