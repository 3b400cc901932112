#pragma once

#include "battle/scene.hpp"
#include "replay/state_table.hpp"

namespace skerry {

/// Links the fields of a scene to a table's columns, and adds those that it lacks. A field that is
/// also part of the world's state has the same name, so the two share a column.
class SceneColumns {
 public:
  /// The table must outlive the links.
  explicit SceneColumns(StateTable& table);

  /// Changes nothing in the scene: one list of fields serves to read and to write.
  void write(Scene& scene) const;

  /// Throws Damage unless the scene is one that can be drawn on the stage.
  void read(const Stage& stage, Scene& scene) const;

 private:
  struct Link {
    StateColumn* column;
    std::vector<std::uint8_t> meanings;  ///< For each of the column's choices, today's number.
  };
  struct Part {
    StateSheet* sheet;
    std::vector<Link> links;
  };

  std::vector<Part> parts_;
};

}  // namespace skerry
