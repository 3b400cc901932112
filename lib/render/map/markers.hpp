// What a scenario puts on the map: its zones, its patrol routes and the homes of its groups.
#pragma once

#include "render/canvas/draw_list.hpp"
#include "render/canvas/view.hpp"
#include "sim/world.hpp"

namespace skerry {

constexpr Color team_color(Team team) { return rgb(team == Team::squad ? 0x5fe08a : 0xff6a55); }

constexpr Color route_color(Team team) { return lighter(team_color(team), 0.35F); }
inline constexpr Color kFreeZoneColor = rgb(0xffdf6b);

/// The edges between a zone's cells and all others.
std::vector<Segment> zone_outline(const Mesh& mesh, const Zone& zone);

/// In its owner's colour, with its name and the progress of a capture.
void draw_zone(Canvas& canvas, const View& view, const Zone& zone,
               std::span<const Segment> outline);

void sketch_zone_name(DrawList& list, const View& view, const Zone& zone);

void draw_route(Canvas& canvas, const View& view, const Group& group);

/// The ground that a sleeping group is spread over, and its tent. Other groups have none.
void draw_campsite(Canvas& canvas, const View& view, const Group& group, Group::Status status);

}  // namespace skerry
