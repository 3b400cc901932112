// What the squad's team can know of a battle.
#pragma once

#include "sim/world.hpp"

namespace skerry {

/// All that the living of the squad's team can see between them.
class Sight {
 public:
  explicit Sight(const World& world);

  /// Whether anyone sees a place, or the edge of a circle round it.
  bool covers(Point2 place, float radius = 0) const;
  bool sees(const Unit& enemy) const;

 private:
  const World* world_;
  std::vector<const Unit*> lookouts_;
  Box bounds_;
};

/// Turns a fork of a battle, between two ticks, into the squad's guess at it. That has dice of its
/// own, and no trigger still to fire. It has only the enemies, shots and areas that are in sight,
/// and those whom the squad is following or was just hit by.
void keep_what_squad_knows(World& fork);

}  // namespace skerry
