#include "replay/recorder.hpp"

#include "level/file/island_file.hpp"
#include "os/json.hpp"
#include "replay/replay_json.hpp"

namespace skerry {
namespace {

constexpr std::size_t kBlockBytes = 1 << 20;

StateTable table_of(const World& world) {
  StateTable table;
  write_state(world, table);
  return table;
}

}  // namespace

Recorder::Recorder(const Battle& battle, const ReplaySetup& setup, Write write)
    : battle_(&battle),
      write_(std::move(write)),
      table_(table_of(battle.world())),
      columns_(table_),
      encoder_(table_) {
  write_(chunks_.begin());
  write_(chunks_.chunk("HEAD", head_json(stage_of(battle), setup, table_)));
  write_(chunks_.chunk("ISLE", write_island(*battle.island())));
  add_tick();
}

void Recorder::add_tick() {
  capture_scene(*battle_, scene_);
  columns_.write(scene_);
  write_state(battle_->world(), table_);
  encoder_.add_tick();
  if (battle_->is_over() || encoder_.bytes_in_block() >= kBlockBytes) {
    write_(chunks_.chunk("TICK", encoder_.take_block()));
  }
  if (battle_->is_over()) {
    write_(chunks_.chunk("DONE", json_line(result_json(final_result_of(battle_->world())))));
  }
}

}  // namespace skerry
