// The yardstick: Recast's DetourCrowd, steering two blocks of agents through each other.
#pragma once

#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <array>
#include <cmath>
#include <stdexcept>

namespace skerry {

class CrossingCrowd {
 public:
  static constexpr int kSteps = 150;

  explicit CrossingCrowd(int agents) {
    build_quad();
    if (!crowd_.init(agents, kRadius, &mesh_)) throw std::runtime_error("DetourCrowd: no crowd");
    const int per_block = (agents + 1) / 2;
    const auto per_row = static_cast<int>(std::ceil(std::sqrt(per_block)));
    for (int agent = 0; agent < agents; ++agent) {
      const float side = agent < per_block ? -1 : 1;
      const int rank = agent % per_block / per_row;
      const int file = agent % per_block % per_row;
      // Half a space aside, so that the blocks pass through each other and do not meet head on.
      add({kSide / 2.0F + side * kSpacing * static_cast<float>(rank + 1), 0,
           kSide / 2.0F + kSpacing * (static_cast<float>(file) + side / 8)},
          {-side * kSpeed, 0, 0});
    }
  }

  void run() {
    for (int step = 0; step < kSteps; ++step) crowd_.update(1.0F / 30, nullptr);
  }

 private:
  using Triple = std::array<float, 3>;

  static constexpr unsigned short kSide = 1000;
  static constexpr float kRadius = 0.5F;
  static constexpr float kSpacing = 2;
  static constexpr float kSpeed = 3.5F;
  static constexpr float kQueryRange = 4;

  void build_quad() {
    constexpr unsigned short kWall = 0xffff;
    const auto corners =
        std::to_array<unsigned short>({0, 0, 0, 0, 0, kSide, kSide, 0, kSide, kSide, 0, 0});
    const auto quad = std::to_array<unsigned short>({0, 1, 2, 3, kWall, kWall, kWall, kWall});
    const unsigned short walkable = 1;
    const unsigned char area = 0;
    dtNavMeshCreateParams params{};
    params.verts = corners.data();
    params.vertCount = params.nvp = 4;
    params.polys = quad.data();
    params.polyFlags = &walkable;
    params.polyAreas = &area;
    params.polyCount = 1;
    params.bmax[0] = params.bmax[2] = kSide;
    params.bmax[1] = params.cs = params.ch = params.walkableClimb = 1;
    params.walkableHeight = 2;
    params.walkableRadius = kRadius;
    params.buildBvTree = true;
    unsigned char* data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&params, &data, &size) ||
        dtStatusFailed(mesh_.init(data, size, DT_TILE_FREE_DATA))) {
      throw std::runtime_error("DetourCrowd: no navmesh");
    }
  }

  void add(Triple position, Triple velocity) {
    dtCrowdAgentParams params{};
    params.radius = kRadius;
    params.height = 2;
    params.maxAcceleration = 8;
    params.maxSpeed = kSpeed;
    params.collisionQueryRange = kQueryRange;
    params.separationWeight = 2;
    params.updateFlags = DT_CROWD_SEPARATION;
    const int agent = crowd_.addAgent(position.data(), &params);
    if (agent < 0 || crowd_.getAgent(agent)->state != DT_CROWDAGENT_STATE_WALKING ||
        !crowd_.requestMoveVelocity(agent, velocity.data())) {
      throw std::runtime_error("DetourCrowd: an agent is not on the navmesh");
    }
  }

  dtNavMesh mesh_;
  dtCrowd crowd_;
};

}  // namespace skerry
