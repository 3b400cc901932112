#include "fuzz/harnesses.hpp"

#include "battle/pilot_messages.hpp"
#include "core/errors.hpp"
#include "experiment/check/baseline.hpp"
#include "experiment/results/tally.hpp"
#include "experiment/runner/stored_runs.hpp"
#include "experiment/studies/axis.hpp"
#include "level/file/island_file.hpp"
#include "level/search/query.hpp"
#include "render/output/renderer.hpp"
#include "replay/rerun.hpp"
#include "scenario/dump.hpp"
#include "support/invariants.hpp"
#include "support/sandbox.hpp"

namespace skerry {
namespace {

using Examples = std::vector<std::string>;

void insist(bool holds, const std::string& otherwise) {
  if (!holds) throw std::logic_error(otherwise);
}

const std::string& skirmish_text() {
  static const std::string text = read_bytes(source_path("tests/formats/skirmish.yaml"));
  return text;
}

const PreparedScenario& skirmish() {
  static const PreparedScenario prepared(load_scenario({{}, {}, skirmish_text()}));
  return prepared;
}

// No input may open a file: every scenario that it names is the skirmish, and every island its own.
ScenarioSource in_memory(std::string text, std::vector<std::string> overrides = {}) {
  ScenarioSource source{{}, std::move(overrides), std::move(text)};
  source.island = skirmish().island_for(1);
  source.read = [](const std::filesystem::path& /*path*/, std::size_t /*limit_mib*/) {
    return skirmish_text();
  };
  return source;
}

// What is accepted must be playable. Large ones are left out, to keep the search quick.
void play_briefly(Scenario scenario, std::shared_ptr<const Island> island = nullptr) {
  constexpr int kMostUnits = 150;
  scenario.island.cells = std::min(scenario.island.cells, 256);
  if (is_played_externally(scenario.battle)) return;
  const PreparedScenario prepared(std::move(scenario), std::move(island));
  Battle battle(prepared, /*keep_events=*/true);
  if (!battle.try_start(prepared.scenario().seed)) return;
  const World& world = battle.world();
  while (!battle.is_over() && world.tick < 20 && world.units.size() <= kMostUnits) {
    battle.step();
    const std::string fault = fault_in_units(world);
    insist(fault.empty(), fault);
  }
}

void use_scenario(const Scenario& scenario) {
  const std::string dump = scenario_as_yaml(scenario);
  std::string again;
  try {
    again = scenario_as_yaml(load_scenario(in_memory(dump)));
  } catch (const InputError& error) {
    again = error.what();
  }
  insist(again == dump, "the dump does not load back:\n" + dump + "\n" + again);
  play_briefly(scenario);
}

Examples example_scenarios() {
  Examples texts{skirmish_text(), "extends: a.yaml\nroles: {mage: &a {hp: 1e3}, melee: {<<: *a}}"};
  for (const auto& file : std::filesystem::directory_iterator(source_path("configs"))) {
    if (file.path().extension() != ".yaml") continue;
    const std::string text = read_bytes(file.path());
    if (text.find("\nextends:") == std::string::npos) texts.push_back(text);
  }
  return texts;
}

void run_vary(std::string_view bytes) {
  static const BaseScenario base(in_memory(skirmish_text()));
  const Axis axis = parse_axis(bytes);
  if (axis.range) inspect_axis(base, axis);
  base.with({axis.assignment(axis.listed().at(0))}, "--vary");
}

void run_where(std::string_view bytes) {
  if (bytes.starts_with("by ")) parse_ranking(bytes.substr(3));
  for (const Criterion& criterion : parse_criteria(bytes)) {
    insist(!std::isnan(criterion.shortfall(1)), criterion.text());
  }
}

void run_island(std::string_view bytes) {
  auto island = std::make_shared<const Island>(read_island(decode_text(bytes), "fuzz").island);
  Scenario scenario = load_scenario(in_memory("{objective: survive, player: {pilot: reckless}}"));
  scenario.island.size = island->mesh->size;
  play_briefly(std::move(scenario), std::move(island));
}

Examples example_islands() {
  return {write_island(*skirmish().island_for(1)),
          read_bytes(source_path("tests/formats/island-1.json"))};
}

class NoFrames final : public FrameOutput {
 public:
  bool wants_png() const override { return false; }
  void add(const Frame& /*frame*/) override {}
  void commit() override {}
};

const std::vector<Chunk>& sound_chunks() {
  static const std::vector<Chunk> chunks =
      read_chunks(read_bytes(source_path("tests/formats/replay-1.replay")), "fuzz");
  return chunks;
}

// As --verify does. A changed scenario may be a large one, so that is left to its own harness.
void compare_briefly(const Replay& replay) {
  static const ReplaySetup sound = load_replay(source_path("tests/formats/replay-1.replay")).setup;
  const auto is_sound = [](const Amendment& later) { return later.scenario == sound.scenario; };
  if (replay.setup.scenario != sound.scenario ||
      !std::ranges::all_of(replay.setup.amendments, is_sound)) {
    return;
  }
  RecordedScenes recorded(replay);
  Rerun rerun(replay, {"player.pilot=external"});
  while (!compare_tick(recorded, rerun) && !recorded.result() && rerun.tick() < 20) {
    recorded.advance();
    rerun.advance();
  }
}

// A search would never get past the checksums. So an input that is no whole replay is the number
// of a chunk in a sound one, and that chunk's new contents.
void run_replay(std::string_view bytes) {
  std::string file(bytes);
  if (!has_replay_signature(bytes) && !bytes.empty()) {
    const std::size_t changed = static_cast<unsigned char>(bytes[0]) % sound_chunks().size();
    ChunkWriter writer;
    file = writer.begin();
    for (const Chunk& chunk : sound_chunks()) {
      const bool is_changed = &chunk == &sound_chunks()[changed];
      file += writer.chunk(chunk.tag, is_changed ? bytes.substr(1) : chunk.unpack());
    }
  }
  const Replay replay = parse_replay(file, "fuzz");
  RenderSettings settings;
  settings.width = settings.height = 64;
  settings.at = 1.5;
  FrameOutputs outputs;
  outputs.push_back(std::make_unique<NoFrames>());
  const std::array takes{
      BattleSource{"", [&] { return std::make_unique<RecordedScenes>(replay); }}};
  render_battles(takes, plan_render(takes, settings), outputs, 1, /*quiet=*/true);
  compare_briefly(replay);
}

Examples example_replays() {
  Examples inputs{read_bytes(source_path("tests/formats/replay-1.replay"))};
  for (std::size_t i = 0; i < sound_chunks().size(); ++i) {
    inputs.push_back(static_cast<char>(i) + sound_chunks()[i].unpack());
  }
  return inputs;
}

void run_baseline(std::string_view bytes) {
  const Baseline baseline = read_baseline(decode_text(bytes), "fuzz");
  write_baseline(baseline);  // Its summaries decode every row.
}

constexpr std::string_view kKey = "key";

void run_chunk(std::string_view bytes) {
  Tally tally(skirmish());
  const std::size_t roles = skirmish().rules().roles.size();
  for (const StoredRun& stored : index_runs(seal_runs(std::string(bytes)), kKey, roles)) {
    std::string_view run = bytes.substr(stored.offset, stored.size);
    tally.add(take_run(run, roles));
  }
  tally.close(skirmish());
  tally.summarize();
}

Examples example_chunks() {
  std::vector<RunResult> runs;
  run_batch(skirmish(), Seeds(1, 2), 1, [&](const RunResult& run) { runs.push_back(run); });
  const std::string sealed = write_runs(kKey, runs);
  return {sealed.substr(0, sealed.size() - seal_runs("").size())};
}

void run_pilot_line(std::string_view bytes) {
  Battle battle(skirmish());
  battle.start(1);
  battle.step(parse_decision(bytes, battle.world()).input);
  const std::string fault = fault_in_units(battle.world());
  insist(fault.empty(), fault);
}

constexpr std::array<Harness, 10> kHarnesses{{
    {"scenario",
     [](std::string_view bytes) { use_scenario(load_scenario(in_memory(std::string(bytes)))); },
     example_scenarios},
    {"set",
     [](std::string_view bytes) {
       use_scenario(load_scenario(in_memory(skirmish_text(), {std::string(bytes)})));
     },
     [] {
       return Examples{"roles.archer.damage=14",   "squad={mage: 2}",  "roles.post.color=#f00",
                       "commands.spread.speed=*2", "groups.camp=none", "player.at=[0.1, 1]"};
     }},
    {"vary", run_vary,
     [] {
       return Examples{"roles.archer.hp=10..20:2", "formation=ring,line", "squad.mage=1..3",
                       "player.at=[0.1,0.2],[0.5,0.5]"};
     }},
    {"where", run_where,
     [] {
       return Examples{"camps>=12", "land < 0.5 and lakes!=0, rivers=3"};
     }},
    {"seeds", [](std::string_view bytes) { Seeds::parse_list(Seeds::parse_list(bytes).text()); },
     [] {
       return Examples{"3,7,10..20", "seed\n1 # one\n18446744073709551615"};
     }},
    {"island", run_island, example_islands},
    {"replay", run_replay, example_replays},
    {"baseline", run_baseline,
     [] { return Examples{read_bytes(source_path("tests/formats/baseline-1.json"))}; }},
    {"chunk", run_chunk, example_chunks},
    {"pilot", run_pilot_line,
     [] {
       return Examples{R"({"move": [1, 0], "ability": true, "command": "spread", "ticks": 3})",
                       R"({"move_to": [0.2, 0.4], "focus": 6})"};
     }},
}};

}  // namespace

std::span<const Harness> harnesses() { return kHarnesses; }

}  // namespace skerry
