// The result of one battle.
#pragma once

#include "battle/battle.hpp"
#include "report/table.hpp"

namespace skerry {

/// The events that tell a battle's story.
class Story {
 public:
  /// Call after each tick of a world that keeps events.
  void add(const World& world);

  /// A long story keeps its turning points and loses its detail.
  std::string render(Style style) const;

 private:
  struct Entry {
    double time;
    bool is_detail;
    std::string text;
  };
  std::vector<Entry> entries_;
};

/// `changes` are the --set flags that led to it.
std::string battle_text(const Battle& battle, const std::vector<std::string>& changes,
                        const Story& story, Style style);
std::string battle_json(const Battle& battle, const std::vector<std::string>& changes);

/// Says that a scenario, which has been set up as this battle, is valid.
std::string validity_json(const Battle& battle);

inline constexpr std::string_view kUnitHeader =
    "id,role,team,group,alive,hp,state,attacks,kills,damage_dealt,overkill,damage_taken,healing,"
    "healing_received,distance,died_at,killed_by,x,y,overhealing\n";

/// A row of CSV for each unit, each after `start`.
std::string unit_rows(const World& world, std::string_view start = {});

}  // namespace skerry
