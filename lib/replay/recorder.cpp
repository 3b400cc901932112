#include "replay/recorder.hpp"

#include "os/json.hpp"
#include "replay/replay_json.hpp"
#include "scenario/island_file.hpp"

namespace skerry {
namespace {

constexpr std::size_t kBlockBytes = 1 << 20;

Ledger ledger_of(const World& world) {
  Ledger ledger;
  write_state(world, ledger);
  return ledger;
}

}  // namespace

Recorder::Recorder(const Battle& battle, const Recipe& recipe, Write write)
    : battle_(&battle),
      write_(std::move(write)),
      ledger_(ledger_of(battle.world())),
      columns_(ledger_),
      encoder_(ledger_) {
  write_(chunks_.begin());
  write_(chunks_.chunk("HEAD", head_json(stage_of(battle), recipe, ledger_)));
  write_(chunks_.chunk("ISLE", write_island(*battle.island())));
  add_tick();
}

void Recorder::add_tick() {
  capture_scene(*battle_, scene_);
  columns_.write(scene_);
  write_state(battle_->world(), ledger_);
  encoder_.add_tick();
  if (battle_->is_over() || encoder_.bytes_in_block() >= kBlockBytes) {
    write_(chunks_.chunk("TICK", encoder_.take_block()));
  }
  if (battle_->is_over()) {
    write_(chunks_.chunk("DONE", json_line(finale_json(finale_of(battle_->world())))));
  }
}

}  // namespace skerry
