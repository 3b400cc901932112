// The public header, for Python. skerry/_core.pyi has the types, and docs/python.md is the guide.
#include <fmt/format.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <array>
#include <atomic>
#include <chrono>
#include <future>
#include <mutex>

#include "skerry/skerry.hpp"

namespace {

namespace py = pybind11;
using namespace pybind11::literals;
using namespace skerry::v1;
using Pair = std::array<float, 2>;

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

const char* outcome_name(Outcome outcome) {
  constexpr std::array kNames{"win", "loss", "draw", "timeout"};
  return kNames.at(static_cast<std::size_t>(outcome));
}

// Without the GIL, two Python threads could step one battle at once.
class SharedBattle {
 public:
  explicit SharedBattle(Battle battle) : battle_(std::move(battle)) {}

  template <class Work>
  auto use(Work work) {
    const py::gil_scoped_release release;
    const std::scoped_lock lock(mutex_);
    return std::invoke(work, battle_);
  }

 private:
  std::mutex mutex_;
  Battle battle_;
};

template <auto kMethod>
auto call(SharedBattle& battle) {
  return battle.use(kMethod);
}

// JSON is YAML, so any value that json.dumps takes can be set.
std::string yaml_of(const py::handle& value) {
  if (py::isinstance<py::str>(value)) return value.cast<std::string>();
  const py::cpp_function from_numpy([](const py::handle& other) { return other.attr("tolist")(); });
  return py::module_::import("json")
      .attr("dumps")(value.is_none() ? py::str("none") : value, "default"_a = from_numpy)
      .cast<std::string>();
}

void change(Scenario& scenario, const py::dict& values) {
  std::vector<Change> changes;
  for (const auto& [path, value] : values) {
    changes.push_back({path.cast<std::string>(), yaml_of(value)});
  }
  scenario.set(changes);
}

void bind_scenario(py::module_& module) {
  const auto copy = [](const Scenario& scenario, const py::args& /*memo*/) { return scenario; };
  py::class_<Scenario>(module, "Scenario")
      .def(py::init())
      .def_static("from_file", &Scenario::from_file, "file"_a)
      .def_static("from_text", &Scenario::from_text, "yaml"_a)
      .def(
          "set",
          [](Scenario& scenario, const std::string& path, const py::object& value) {
            scenario.set(path, yaml_of(value));
          },
          "path"_a, "value"_a)
      .def("update", change, "changes"_a)
      .def("name", &Scenario::name)
      .def("seed", &Scenario::seed)
      .def("to_yaml", &Scenario::to_yaml)
      .def("__copy__", copy)
      .def("__deepcopy__", copy)
      .def(py::pickle([](const Scenario& scenario) { return scenario.to_yaml(); },
                      [](const std::string& yaml) { return Scenario::from_text(yaml); }));
}

void bind_unit(py::module_& module) {
  py::class_<StatusEffect>(module, "StatusEffect")
      .def_readonly("name", &StatusEffect::name)
      .def_readonly("stacks", &StatusEffect::stacks)
      .def_readonly("ends_in", &StatusEffect::ends_in)
      .def_readonly("source", &StatusEffect::source);
  py::class_<Unit>(module, "Unit")
      .def_readonly("id", &Unit::id)
      .def_readonly("role", &Unit::role)
      .def_readonly("group", &Unit::group)
      .def_property_readonly(
          "team", [](const Unit& unit) { return unit.team == Team::squad ? "squad" : "enemy"; })
      .def_readonly("state", &Unit::state)
      .def_readonly("alive", &Unit::alive)
      .def_readonly("awake", &Unit::awake)
      .def_readonly("hidden", &Unit::hidden)
      .def_readonly("seen", &Unit::seen)
      .def_property_readonly(
          "position", [](const Unit& unit) { return std::pair(unit.position.x, unit.position.y); })
      .def_property_readonly(
          "velocity", [](const Unit& unit) { return std::pair(unit.velocity.x, unit.velocity.y); })
      .def_readonly("radius", &Unit::radius)
      .def_readonly("range", &Unit::range)
      .def_readonly("vision", &Unit::vision)
      .def_readonly("hp", &Unit::hp)
      .def_readonly("full_hp", &Unit::full_hp)
      .def_readonly("shield", &Unit::shield)
      .def_readonly("mana", &Unit::mana)
      .def_readonly("full_mana", &Unit::full_mana)
      .def_readonly("statuses", &Unit::statuses)
      .def_readonly("target", &Unit::target)
      .def_readonly("attack_in", &Unit::attack_in)
      .def_readonly("kills", &Unit::kills)
      .def_readonly("damage_dealt", &Unit::damage_dealt)
      .def_readonly("damage_taken", &Unit::damage_taken)
      .def_readonly("healing", &Unit::healing)
      .def("__repr__", [](const Unit& unit) {
        return fmt::format("<Unit {} {}, {:g} hp, {}>", unit.id, unit.role, unit.hp, unit.state);
      });
}

void bind_battle(py::module_& module) {
  py::class_<Input>(module, "Input")
      .def(py::init([](Pair move, std::optional<Pair> to, bool ability, std::string command,
                       std::optional<UnitId> focus) {
             return Input{{move[0], move[1]},
                          to ? std::optional(Vec2{(*to)[0], (*to)[1]}) : std::nullopt,
                          ability,
                          std::move(command),
                          focus};
           }),
           "move"_a = Pair{}, "move_to"_a = py::none(), "ability"_a = false, "command"_a = "",
           "focus"_a = py::none());
  py::class_<Result>(module, "Result")
      .def_readonly("seed", &Result::seed)
      .def_property_readonly("outcome",
                             [](const Result& result) { return outcome_name(result.outcome); })
      .def_readonly("reason", &Result::reason)
      .def_readonly("ticks", &Result::ticks)
      .def_property_readonly("hash", [](const Result& result) { return hash_text(result.hash); })
      .def_readonly("metrics", &Result::metrics)
      .def("__repr__", [](const Result& result) {
        return fmt::format("<Result of seed {}: {} ({})>", result.seed,
                           outcome_name(result.outcome), result.reason);
      });

  // The scenario is taken by value, since another thread may change it once the GIL is released.
  const auto start =
      // NOLINTNEXTLINE(performance-unnecessary-value-param)
      [](Scenario scenario, std::optional<std::uint64_t> seed) {
        const py::gil_scoped_release release;
        return std::make_unique<SharedBattle>(Battle(scenario, seed));
      };
  const auto step = [](SharedBattle& shared, std::optional<Input> input, int ticks) {
    shared.use([&](Battle& battle) {
      for (int tick = 0; tick < ticks && !battle.is_over(); ++tick) {
        input ? battle.step(*input) : battle.step();
        if (input) input->ability = false;  // It is a press; all else is held.
      }
    });
  };
  const auto fork = [](SharedBattle& shared, const py::args& /*memo*/) {
    return shared.use([](const Battle& battle) { return std::make_unique<SharedBattle>(battle); });
  };
  py::class_<SharedBattle>(module, "Battle")
      .def(py::init(start), "scenario"_a, "seed"_a = py::none())
      .def("step", step, "input"_a = py::none(), "ticks"_a = 1)
      .def("finish", call<&Battle::finish>)
      .def("is_over", call<&Battle::is_over>)
      .def("tick", call<&Battle::tick>)
      .def("time", call<&Battle::time>)
      .def("units", call<&Battle::units>)
      .def(
          "unit",
          [](SharedBattle& shared, UnitId id) {
            return shared.use([&](const Battle& battle) { return battle.unit(id); });
          },
          "id"_a)
      .def("player", call<&Battle::player>)
      .def("ability_in", call<&Battle::ability_in>)
      .def("commands", call<&Battle::commands>)
      .def("result", call<&Battle::result>)
      .def("fork", fork)
      .def("__copy__", fork)
      .def("__deepcopy__", fork);
}

// A batch's runs, a list for each column of `balance run --each`.
class Columns {
 public:
  void add(const Result& result) {
    seeds_.push_back(result.seed);
    outcomes_.emplace_back(outcome_name(result.outcome));
    reasons_.push_back(result.reason);
    ticks_.push_back(result.ticks);
    hashes_.push_back(hash_text(result.hash));
    for (const auto& [name, value] : result.metrics) metrics_[name].push_back(value);
  }

  py::dict to_dict() const {
    py::dict columns("seed"_a = seeds_, "outcome"_a = outcomes_, "reason"_a = reasons_,
                     "ticks"_a = ticks_, "hash"_a = hashes_);
    for (const auto& [name, values] : metrics_) columns[name.c_str()] = values;
    return columns;
  }

 private:
  std::vector<std::uint64_t> seeds_;
  std::vector<std::string_view> outcomes_;
  std::vector<std::string> reasons_;
  std::vector<int> ticks_;
  std::vector<std::string> hashes_;
  std::map<std::string, std::vector<double>> metrics_;
};

// Only Python's main thread learns of Ctrl-C, and only when it asks.
py::tuple play_batch(Scenario scenario, std::uint64_t runs, std::optional<std::uint64_t> first_seed,
                     int threads) {
  Columns columns;
  std::atomic<bool> stops = false;
  const auto on_result = [&](const Result& result) {
    if (stops) throw Error("interrupted");
    columns.add(result);
  };
  std::future<Summary> batch = std::async(std::launch::async, [&] {
    return run_batch(scenario, {runs, first_seed, threads, on_result});
  });
  const auto is_done = [&] {
    const py::gil_scoped_release release;
    return batch.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
  };
  while (!is_done()) {
    if (!stops && PyErr_CheckSignals() != 0) stops = true;
  }
  if (stops) throw py::error_already_set();
  const Summary summary = batch.get();
  return py::make_tuple(columns.to_dict(), summary);
}

void bind_batch(py::module_& module) {
  py::class_<Estimate>(module, "Estimate")
      .def_readonly("mean", &Estimate::mean)
      .def_readonly("low", &Estimate::low)
      .def_readonly("high", &Estimate::high)
      .def("__repr__", [](const Estimate& one) {
        return fmt::format("<{:.4g} ({:.4g} to {:.4g})>", one.mean, one.low.value_or(one.mean),
                           one.high.value_or(one.mean));
      });
  py::class_<Summary>(module, "Summary")
      .def_readonly("runs", &Summary::runs)
      .def_property_readonly("hash", [](const Summary& summary) { return hash_text(summary.hash); })
      .def_readonly("metrics", &Summary::metrics)
      .def_readonly("best_seed", &Summary::best_seed)
      .def_readonly("median_seed", &Summary::median_seed)
      .def_readonly("worst_seed", &Summary::worst_seed)
      .def_readonly("skipped_seeds", &Summary::skipped_seeds)
      .def_readonly("warnings", &Summary::warnings);
  module.def("play_batch", play_batch, "scenario"_a, "runs"_a, "first_seed"_a, "threads"_a);
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  py::register_exception<Error>(module, "Error", PyExc_ValueError);
  module.def("version", version);
  module.def("rules_version", rules_version);
  bind_scenario(module);
  bind_unit(module);
  bind_battle(module);
  bind_batch(module);
}
