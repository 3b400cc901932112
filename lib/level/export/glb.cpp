#include "level/export/glb.hpp"

#include <bit>

#include "core/version.hpp"
#include "level/export/heightmap.hpp"
#include "level/export/landmarks.hpp"
#include "level/export/model.hpp"
#include "os/interrupt.hpp"
#include "os/json.hpp"

namespace skerry {
namespace {

// glTF takes these numbers from OpenGL.
constexpr int kFloatComponent = 5126;
constexpr int kUnsignedComponent = 5125;
constexpr int kVertexBuffer = 34962;
constexpr int kIndexBuffer = 34963;

void append_word(std::string& bytes, std::size_t word) {
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
}

void append_float(std::string& bytes, float value) {
  append_word(bytes, std::bit_cast<std::uint32_t>(value));
}

// glTF's colours are linear. The cubic is within 0.002 of sRGB's curve.
double linear_light(std::uint8_t channel) {
  const double value = channel / 255.0;
  return std::round(value * (0.0125 + value * (0.6822 + value * 0.3053)) * 1e4) / 1e4;
}

class GlbWriter {
 public:
  GlbWriter(const Island& island, float metres) : island_(island), metres_(metres) {}

  std::string write(const World& world, std::uint64_t seed) {
    json_["asset"] = {{"version", "2.0"}, {"generator", "Skerry " + std::string(kVersion)}};
    json_["scene"] = 0;
    json_["scenes"] = Json::array({{{"name", "island"}, {"nodes", {0}}}});
    add("nodes",
        {{"name", "island"},
         {"extras",
          {{"format", kFormatVersion}, {"rules", kRulesVersion}, {"seed", std::to_string(seed)}}}});
    add_mesh("ground", model_ground(island_));
    if (const ModelPart rivers = model_rivers(island_); !rivers.indices.empty()) {
      add_mesh("rivers", {&rivers, 1});
    }
    for (const Landmark& landmark : list_landmarks(world)) add_landmark(landmark);
    add("buffers", {{"byteLength", buffer_.size()}});
    return pack();
  }

 private:
  // Things in glTF refer to each other by their places in its lists.
  std::size_t add(const char* list, Json item) {
    json_[list].push_back(std::move(item));
    return json_[list].size() - 1;
  }

  void add_child(Json node) {
    const std::size_t index = add("nodes", std::move(node));
    json_["nodes"][0]["children"].push_back(index);
  }

  // Of all that has been appended to the buffer since the last one.
  std::size_t add_accessor(const char* type, std::size_t count, bool of_indices = false) {
    const std::size_t start = std::exchange(viewed_, buffer_.size());
    const std::size_t view =
        add("bufferViews", {{"buffer", 0},
                            {"byteOffset", start},
                            {"byteLength", buffer_.size() - start},
                            {"target", of_indices ? kIndexBuffer : kVertexBuffer}});
    return add("accessors", {{"bufferView", view},
                             {"componentType", of_indices ? kUnsignedComponent : kFloatComponent},
                             {"count", count},
                             {"type", type}});
  }

  std::size_t add_vectors(const std::vector<Vec3>& vectors) {
    Vec3 least = vectors.front();
    Vec3 most = least;
    for (const Vec3& vector : vectors) {
      for (std::size_t axis = 0; axis < 3; ++axis) {
        append_float(buffer_, vector[axis]);
        least[axis] = std::min(least[axis], vector[axis]);
        most[axis] = std::max(most[axis], vector[axis]);
      }
    }
    const std::size_t accessor = add_accessor("VEC3", vectors.size());
    json_["accessors"].back().update({{"min", least}, {"max", most}});
    return accessor;
  }

  // The map's picture fits them as it is.
  std::size_t add_texture_places(const std::vector<Vec3>& positions) {
    const float side = island_.mesh->size;
    for (const Vec3& position : positions) {
      append_float(buffer_, position[0] / side);
      append_float(buffer_, position[2] / side);
    }
    return add_accessor("VEC2", positions.size());
  }

  Json primitive(const ModelPart& part) {
    throw_if_interrupted();
    Json json;
    json["attributes"]["POSITION"] = add_vectors(in_metres(part.positions));
    json["attributes"]["NORMAL"] = add_vectors(part.normals);
    json["attributes"]["TEXCOORD_0"] = add_texture_places(part.positions);
    for (const std::uint32_t index : part.indices) append_word(buffer_, index);
    json["indices"] = add_accessor("SCALAR", part.indices.size(), true);
    const auto [red, green, blue] = part.color;
    json["material"] =
        add("materials",
            {{"name", part.name},
             {"pbrMetallicRoughness",
              {{"baseColorFactor", {linear_light(red), linear_light(green), linear_light(blue), 1}},
               {"metallicFactor", 0},
               {"roughnessFactor", part.shiny ? 0.25 : 1}}}});
    return json;
  }

  void add_mesh(const char* name, std::span<const ModelPart> parts) {
    Json mesh = {{"name", name}};
    for (const ModelPart& part : parts) mesh["primitives"].push_back(primitive(part));
    add_child({{"name", name}, {"mesh", add("meshes", std::move(mesh))}});
  }

  Vec3 on_ground(Point2 place) const {
    return in_metres({in_space(*island_.mesh, place, elevation_at(island_, island_.locate(place)))})
        .front();
  }

  std::vector<Vec3> in_metres(std::vector<Vec3> places) const {
    for (Vec3& place : places) {
      for (float& length : place) length *= metres_;
    }
    return places;
  }

  // The extras stay flat, since assimp 5.2 cannot convert a model that has a list among them.
  void add_landmark(const Landmark& landmark) {
    Json extras = {{"kind", name_of(landmark.kind)}};
    extras.update(properties_json(landmark, metres_));
    const Vec3 home = on_ground(landmark.position);
    Json node = {{"name", landmark.name}, {"translation", home}, {"extras", extras}};
    for (std::size_t i = 0; i < landmark.route.size(); ++i) {
      Vec3 offset = on_ground(landmark.route[i]);
      std::ranges::transform(offset, home, offset.begin(), std::minus());
      const std::string name = landmark.name + "_route_" + std::to_string(i + 1);
      node["children"].push_back(add("nodes", {{"name", name}, {"translation", offset}}));
    }
    add_child(std::move(node));
  }

  // A header and two chunks, each a whole number of words.
  std::string pack() const {
    std::string text = json_line(json_);
    text.back() = ' ';
    text.append((4 - text.size() % 4) % 4, ' ');
    std::string bytes = "glTF";
    append_word(bytes, 2);
    append_word(bytes, 12 + 8 + text.size() + 8 + buffer_.size());
    append_word(bytes, text.size());
    bytes.append("JSON").append(text);
    append_word(bytes, buffer_.size());
    bytes.append("BIN\0", 4).append(buffer_);
    return bytes;
  }

  const Island& island_;
  float metres_;
  Json json_;
  std::string buffer_;
  std::size_t viewed_ = 0;
};

}  // namespace

std::string island_glb(const World& world, std::uint64_t seed, double metres) {
  return GlbWriter(*world.island, static_cast<float>(metres)).write(world, seed);
}

}  // namespace skerry
