#pragma once

#include <imgui.h>

#include "play/playtest.hpp"

namespace skerry {

/// The panel at the side: the odds, the fields, the selected unit and the rest.
class Panel {
 public:
  explicit Panel(Playtest& playtest) : playtest_(&playtest) {}

  void draw(ImVec2 place, ImVec2 size);
  void begin_search() { begins_search_ = true; }

  /// The group that the next click on the map will place.
  std::optional<GroupSettings> to_spawn;

 private:
  void draw_odds();
  void draw_fields();
  void draw_rows(const std::vector<const Knob*>& knobs, bool with_entry);
  void draw_changes();
  void draw_unit();
  void draw_spawner();
  void draw_overlays();

  Playtest* playtest_;
  std::string search_;
  bool begins_search_ = false;
  std::string role_ = "enemy_melee";
  int count_ = 3;
  Team team_ = Team::enemy;
  Behavior behavior_ = Behavior::charge;
  /// It waits until all is drawn, since it makes the list of knobs anew.
  std::optional<std::pair<std::string, std::optional<std::string>>> edit_;
};

}  // namespace skerry
