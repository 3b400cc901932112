// Each export is opened by a program that its users would use, and what that program sees is
// compared with the island. The island has no symmetry, so a flip or a turn shows.
#include <bit>
#include <sstream>

#include "level/export/level_formats.hpp"
#include "os/json.hpp"
#include "render/map/surface.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"
#include "support/scenarios.hpp"

namespace skerry {
namespace {

constexpr float kSize = 2;
const std::string kAwkwardName = R"(<den> & "café")";

class Exported {
 public:
  explicit Exported(const std::string& name, const LevelSettings& settings = {}) {
    const LevelFormat& format = *find_level_format(name);
    box.write(name, format.encode({world(), 1, settings, name}));
    if (format.encode_companion != nullptr) {
      box.write(format.companion_of(name), format.encode_companion());
    }
  }

  static const World& world() {
    static const TestBattle battle(R"(
      island: {size: 2, cells: 900}
      camps: {count: 4}
      groups:
        '<den> & "café"': {at: [1.3, 0.8], units: {enemy_melee: 2, enemy_ranged: 1}}
        watch: {at: [0.8, 1.2], behavior: patrol, patrol_radius: 0.2, units: {skeleton: 2}}
      zones: {ford: {at: [1.2, 1.3], radius: 0.15}})");
    return battle.world();
  }
  static const Island& island() { return *world().island; }

  std::string run(const std::string& command) const { return box.must(command); }

  Image pixels(const std::string& file, int side) const {
    const std::string bytes = run("ffmpeg -v error -i " + file + " -f rawvideo -pix_fmt rgb24 -");
    Image image(side, side);
    REQUIRE(bytes.size() == 3 * image.pixels.size());
    std::ranges::copy(bytes, reinterpret_cast<char*>(image.pixels.data()));
    return image;
  }

  Sandbox box;
};

// How many cells have another colour than `layer` gives them, at their sites.
int count_wrong_sites(const Image& image, MapLayer layer) {
  const Island& island = Exported::island();
  const Coloring coloring = color_cells(island, layer, island.start.cell);
  int wrong = 0;
  for (CellId cell = 0; cell < island.cells.size(); ++cell) {
    const Point2 at = view_of_map(*island.mesh, image.width).to_screen(island.mesh->sites[cell]);
    wrong +=
        image.at(static_cast<int>(at.x), static_cast<int>(at.y)) == coloring.color_of(cell) ? 0 : 1;
  }
  return wrong;
}

TEST_CASE("xmllint and librsvg read the SVG, and ffmpeg the PNG, as the same map") {
  constexpr int kUnderMarks = 60;  // Of 900 sites: the zone's, and those under badges and names.
  const MapLayer layer = GENERATE(MapLayer::terrain, MapLayer::elevation);
  const LevelSettings settings{.side = 400, .style = {layer, false}};
  const Exported svg("map.svg", settings);
  CHECK_THAT(svg.run("xmllint --nonet --xpath 'string(/*)' map.svg"), has_text(kAwkwardName));
  svg.run("rsvg-convert map.svg -o drawn.png");
  CHECK(count_wrong_sites(svg.pixels("drawn.png", 400), layer) < kUnderMarks);
  CHECK(count_wrong_sites(Exported("map.png", settings).pixels("map.png", 400), layer) <
        kUnderMarks);
}

TEST_CASE("librsvg draws the painted SVG with its sea where the sea is") {
  const Exported svg("map.svg", {.side = 300, .style = {MapLayer::biome, false}});
  svg.run("xmllint --nonet --noout map.svg && rsvg-convert map.svg -o drawn.png");
  const Image image = svg.pixels("drawn.png", 300);
  const Island& island = Exported::island();
  int wrong = 0;
  for (CellId cell = 0; cell < island.cells.size(); ++cell) {
    const Point2 at = view_of_map(*island.mesh, 300).to_screen(island.mesh->sites[cell]);
    const Color color = image.at(static_cast<int>(at.x), static_cast<int>(at.y));
    wrong += (color.blue > color.red + 40) == island.cells[cell].water ? 0 : 1;
  }
  CHECK(wrong < 10);  // The start's badge is blue.
}

TEST_CASE("GDAL reads both heightmaps as the island's elevation") {
  const std::string name = GENERATE("map.height.png", "map.r16");
  const Exported exported(name);
  // A raw file says nothing of itself, so GDAL is told what an engine's importer is told.
  exported.box.write(
      "map.hdr", "ENVI\nsamples = 1025\nlines = 1025\nbands = 1\ndata type = 12\nbyte order = 0\n");
  const Json info = Json::parse(exported.run("gdalinfo -json -mm " + name));
  CHECK(info.at("size") == Json::array({1025, 1025}));
  REQUIRE(info.at("bands").size() == 1);
  CHECK(info["bands"][0].at("type") == "UInt16");
  CHECK(info["bands"][0].at("computedMin") == 0);
  CHECK(info["bands"][0].at("computedMax") > 0.9 * 65535);

  const Island& island = Exported::island();
  std::string places;
  for (const Point2 site : island.mesh->sites) {
    places += std::to_string(std::lround(site.x / kSize * 1024)) + ' ' +
              std::to_string(std::lround(site.y / kSize * 1024)) + '\n';
  }
  exported.box.write("places", places);
  std::istringstream values(exported.run("gdallocationinfo -valonly " + name + " <places"));
  double worst = 0;
  for (const Cell& cell : island.cells) {
    double value = -1e9;
    values >> value;
    worst = std::max(worst, std::abs(value / 65535 - cell.elevation));
  }
  CHECK(worst < 0.02);  // A sample is up to half a step from the site.
}

TEST_CASE("Tiled draws each tile in the colour of its biome, and finds the objects") {
  const Exported tiled("map.tmj", {.tiles = 48});
  const std::string no_screen = "QT_QPA_PLATFORM=offscreen HOME=$PWD XDG_RUNTIME_DIR=$PWD ";
  tiled.run(no_screen + "tmxrasterizer --no-smoothing --show-layer biomes map.tmj biomes.png");
  tiled.run(no_screen + "tmxrasterizer --no-smoothing --hide-layer objects map.tmj rivers.png");
  const Image biomes = tiled.pixels("biomes.png", 48 * 16);
  const Image rivers = tiled.pixels("rivers.png", 48 * 16);
  const Island& island = Exported::island();
  const View view = view_of_map(*island.mesh, 48);
  int wrong = 0;
  for (int y = 0; y < 48; ++y) {
    for (int x = 0; x < 48; ++x) {
      const Biome biome = island.cells[island.locate(view.to_world(x, y)).cell].biome;
      wrong += biomes.at(16 * x + 8, 16 * y + 8) == biome_color(biome) ? 0 : 1;
    }
  }
  CHECK(wrong == 0);
  for (const River& river : island.rivers) {
    const Point2 spring =
        view_of_map(*island.mesh, 48 * 16).to_screen(island.mesh->corners[river.corners[0]]);
    CHECK(rivers.at(static_cast<int>(spring.x), static_cast<int>(spring.y)) == kFreshWater);
  }

  CHECK_THAT(tiled.run("cat map.tmj"), has_text("\"tiledversion\""));  // Importers require it.
  tiled.run(no_screen + "tiled --export-map tmx map.tmj map.tmx");
  const auto ask = [&](const std::string& path) {
    return tiled.run("xmllint --nonet --xpath '" + path + "' map.tmx");
  };
  CHECK(ask(R"(count(//object[@type="camp"]/point))") == "4\n");
  CHECK(ask(R"(count(//object[@name="watch"]/polyline | //object[@name="ford"]/polygon))") ==
        "2\n");
  CHECK(ask(R"(string(//object[@type="group"]/@name))") == kAwkwardName + '\n');
  CHECK(ask(R"(string(//object[@type="group"]//*[@name="units"]/@value))") ==
        "enemy_melee: 2, enemy_ranged: 1\n");
  CHECK(std::stod(ask(R"(string(//object[@type="start"]/@y))")) ==
        Approx(island.start.position.y / kSize * 48 * 16).margin(0.01));
}

TEST_CASE("assimp reads the model with y up and every face towards the sky") {
  const Exported model("map.glb");
  const std::string info = model.run("assimp info map.glb --raw");
  for (const std::string& part : {std::string("camp_4"), std::string("watch_route_3"),
                                  std::string("grassland"), std::string("river"), kAwkwardName}) {
    CHECK_THAT(info, has_text(part));
  }
  model.run("assimp export map.glb map.obj");
  std::vector<std::array<float, 3>> vertices;
  std::istringstream lines(model.box.read("map.obj"));
  std::string material;
  double ground_area = 0;
  int face_down = 0;
  int misplaced = 0;
  for (std::string line, word; std::getline(lines, line);) {
    std::istringstream words(line);
    if (!(words >> word)) continue;
    if (word == "usemtl") words >> material;
    if (word == "v") {
      for (float& coordinate : vertices.emplace_back()) words >> coordinate;
    }
    if (word != "f") continue;
    std::array<Point2, 3> corners;
    float height = 0;
    for (Point2& corner : corners) {
      words >> word;
      const auto [x, y, z] = vertices.at(std::stoul(word) - 1);
      corner = {x / 100, z / 100};
      if (&corner == corners.data()) height = y;
    }
    // Anticlockwise from above is negative with y down.
    const float area = -cross(corners[1] - corners[0], corners[2] - corners[0]) / 2;
    face_down += area < -1e-9F ? 1 : 0;
    if (material == "river") continue;
    ground_area += area;
    const Cell& cell = Exported::island().cells[Exported::island().locate(corners[0]).cell];
    const bool fits =
        name_of(cell.biome) == material && std::abs(height - cell.elevation * kSize * 10) < 1e-3F;
    misplaced += fits ? 0 : 1;
  }
  CHECK(ground_area == Approx(kSize * kSize));
  CHECK(face_down == 0);
  CHECK(misplaced == 0);
}

TEST_CASE("The model's container keeps to what assimp does not check") {
  const std::string bytes = Exported("map.glb").box.read("map.glb");
  const auto word = [&](std::size_t at) {
    std::uint32_t value = 0;
    for (std::size_t i = 4; i-- > 0;) {
      value = value << 8 | static_cast<unsigned char>(bytes.at(at + i));
    }
    return value;
  };
  CHECK(word(0) == 0x46546C67);
  CHECK(word(4) == 2);
  CHECK(word(8) == bytes.size());
  CHECK(word(12) % 4 == 0);
  const Json json = Json::parse(bytes.substr(20, word(12)));
  const std::size_t buffer = 28 + word(12);
  CHECK(word(buffer - 4) == 0x004E4942);
  CHECK(json.at("buffers").at(0).at("byteLength") == bytes.size() - buffer);
  for (const Json& primitive : json.at("meshes").at(0).at("primitives")) {
    const Json& normals =
        json.at("accessors").at(primitive.at("attributes").at("NORMAL").get<std::size_t>());
    const std::size_t start =
        json.at("bufferViews").at(normals.at("bufferView").get<std::size_t>()).at("byteOffset");
    const auto part = [&](std::size_t i) {
      return std::bit_cast<float>(word(buffer + start + 4 * i));
    };
    CHECK(square(part(0)) + square(part(1)) + square(part(2)) == Approx(1));
    CHECK(normals.at("min").at(1) > 0);
  }
}

TEST_CASE("OGR reads valid polygons that go anticlockwise, with north up") {
  const Exported geo("map.geojson");
  const Island& island = Exported::island();
  CHECK_THAT(geo.run("ogrinfo -ro -so -al map.geojson"),
             has_text("Extent: (0.000000, 0.000000) - (2.000000, 2.000000)"));
  const auto ask = [&](const std::string& query) {
    const std::string answer =
        geo.run("ogrinfo -ro -q -dialect sqlite -sql \"select " + query + "\" map.geojson");
    return answer.substr(answer.rfind(" = ") + 3,
                         answer.find('\n', answer.rfind(" = ")) - answer.rfind(" = ") - 3);
  };
  CHECK(ask("count(*) from map where kind in ('cell', 'zone') and ST_IsValid(geometry) and "
            "ST_IsPolygonCCW(geometry)") == "901");
  CHECK(std::stod(ask("sum(ST_Area(geometry)) from map where kind = 'cell'")) ==
        Approx(kSize * kSize));
  CHECK(ask("name from map where kind = 'group' and unit_count = 3") == kAwkwardName);
  const Spot camp = island.camps.at(0).home;
  CHECK(std::stod(ask("ST_Y(geometry) from map where name = 'camp_1'")) ==
        Approx(kSize - camp.position.y));
  const std::string place =
      std::to_string(camp.position.x) + ", " + std::to_string(kSize - camp.position.y);
  CHECK(ask("cell from map where kind = 'cell' and ST_Contains(geometry, MakePoint(" + place +
            "))") == std::to_string(camp.cell));

  // A stretch counts once for each spring that feeds it.
  double courses = 0;
  for (const River& river : island.rivers) {
    for (std::size_t i = 1; i < river.corners.size(); ++i) {
      courses += distance(island.mesh->corners[river.corners[i - 1]],
                          island.mesh->corners[river.corners[i]]);
    }
  }
  CHECK(std::stod(ask("sum(flow * ST_Length(geometry)) from map where kind = 'river'")) ==
        Approx(courses));
}

}  // namespace
}  // namespace skerry
