#include <fmt/format.h>

#include "os/json.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace skerry {
namespace {

using FileNames = std::vector<std::string>;

// The duel lasts 145 ticks, which is 2.417 s.
const std::string kRenderDuel =
    R"("$BIN/render-frames" "$SOURCE/tests/cases/duel.yaml" --size 96x54 )";

std::string frame_in(const std::string& folder, int index) {
  return fmt::format("{}/frame_{:06}.png", folder, index);
}

TEST_CASE("render-frames draws the battle that simrun plays, and a second more") {
  const Sandbox box;
  const Output output = box.run(kRenderDuel + "--fps 10 -o frames --json");
  REQUIRE(output.status == 0);
  const Json json = Json::parse(output.out);
  CHECK(json.at("format") == 1);
  CHECK(json.at("frames") == 35);
  CHECK(json.at("outcome") == "win");
  CHECK(json.at("ticks") == 145);
  CHECK(json.at("hash") ==
        Json::parse(box.must("simrun \"$SOURCE/tests/cases/duel.yaml\" --json")).at("hash"));
  CHECK(box.list().size() == 1 + 35);
  CHECK(box.list().back() == frame_in("frames", 34));
}

TEST_CASE("A frame is the same bytes whatever the threads and the first frame are") {
  const Sandbox box;
  const std::string render = "render-frames --seed 7 --size 160x90 --fps 3 ";
  for (const std::string flags :
       {"--to 4 -j 1 -o 1", "--to 4 -j 2 -o 2", "--to 4 -j 7 -o 7", "--from 3 --to 4 -o late",
        "--at 3 -o still.png", "--at 3 --no-hud -o bare.png"}) {
    box.must(render + flags);
  }
  const auto same = [&](const std::string& a, const std::string& b) {
    return box.read(a) == box.read(b);
  };
  for (int index = 0; index < 12; ++index) {
    CHECK(same(frame_in("1", index), frame_in("2", index)));
    CHECK(same(frame_in("1", index), frame_in("7", index)));
    if (index >= 9) CHECK(same(frame_in("1", index), frame_in("late", index - 9)));
  }
  CHECK(same(frame_in("1", 9), "still.png"));
  CHECK_FALSE(same(frame_in("1", 8), "still.png"));
  CHECK_FALSE(same("bare.png", "still.png"));
}

// Reads a pixel of a picture or video as ffmpeg decodes it.
std::string pixel_of(const Sandbox& box, const std::string& file, double x, double y) {
  return box.must(
      fmt::format("ffmpeg -v error -i {} -vf crop=1:1:{}:{} -f rawvideo -pix_fmt rgb24 -", file,
                  std::floor(x), std::floor(y)));
}

TEST_CASE("In the file, a unit is where the trace says") {
  const Sandbox box;
  box.write("walk.yaml", R"(
    island: {shape: flat, cells: 64}
    objective: survive
    time_limit: 2
    player: none
    roles: {walker: {color: "#123456", radius: 0.03, speed: 0.2}}
    groups:
      a: {at: [0.2, 0.3], behavior: charge, units: {walker: 1}}
      b: {team: squad, at: [0.9, 0.8], behavior: hold, units: {melee: 1}})");
  box.must(
      "simrun walk.yaml --trace t.csv && render-frames walk.yaml --camera island "
      "--size 200x200 --no-hud --at 1.5 -o a.png");
  const std::vector<std::string> trace = split(box.read("t.csv"), '\n');
  const auto under_walker_after = [&](std::size_t tick) {
    const std::vector<std::string> row = split(trace.at(2 * tick - 1), ',');
    return pixel_of(box, "a.png", 200 * std::stod(row.at(4)), 200 * std::stod(row.at(5)));
  };
  CHECK(under_walker_after(90) == "\x12\x34\x56");
  CHECK(under_walker_after(60) != "\x12\x34\x56");
}

TEST_CASE("The replay that is kept from format 1 still draws") {
  const Sandbox box;
  box.must(R"(render-frames "$SOURCE/tests/formats/replay-1.replay" --camera island )"
           "--size 200x200 --no-hud --at 2 -o a.png");
  CHECK(pixel_of(box, "a.png", 0.3 * 200, 0.7 * 200) == std::string("\xff\x88\0", 3));
}

TEST_CASE("--with draws a variant beside the battle, and says when they first differ") {
  const Sandbox box;
  // A guard comes at 1 s, which is in tick 61. In the variant it comes half a second later.
  box.write("a.yaml", R"(
    extends: duel.yaml
    roles: {guard: {color: "#123456", radius: 0.15}}
    triggers: {t: {when: {time: 1}, spawn: {team: squad, at: [0.25, 0.25], spawn_radius: 0,
                                            behavior: hold, units: {guard: 1}}}})");
  box.write("duel.yaml", read_bytes(source_path("tests/cases/duel.yaml")));
  const std::string render =
      "render-frames - --camera island --size 201x100 --no-hud --at 1.2 -o a.png <a.yaml "
      "--with triggers.t.when.time=1.5 ";
  const Output output = box.run(render);
  CHECK_THAT(output.out, has_text("first differs in tick 61, at 1.016 s: unit 2 (guard)"));
  // The guard's letter covers its middle.
  CHECK(pixel_of(box, "a.png", 34, 25) == "\x12\x34\x56");
  CHECK(pixel_of(box, "a.png", 101 + 34, 25) != "\x12\x34\x56");

  box.write("patch.yaml", "roles: {mage: {hp: 1}}");
  const Json variants = Json::parse(box.must(render + "--json --with patch.yaml")).at("variants");
  CHECK(variants.at(0).at("first_difference").at("tick") == 61);
  CHECK(variants.at(1).at("first_difference") == nullptr);
}

TEST_CASE("A shorter render removes the stale frames and nothing else") {
  const Sandbox box;
  box.must(kRenderDuel + "--to 0.2 -o out");
  for (const std::string name : {"frame_000004.png.bak", "frame_5.png", "frame_final1.png"}) {
    box.write("out/" + name, "mine");
  }
  box.must(kRenderDuel + "--at 1 -o out/");
  CHECK(box.list() == FileNames{"out", "out/frame_000000.png", "out/frame_000004.png.bak",
                                "out/frame_5.png", "out/frame_final1.png"});
}

TEST_CASE("Videos open in ffprobe, at odd sizes and under odd names too") {
  const Sandbox box;
  box.must(kRenderDuel + "--size 97x55 --fps 10 --to 1 -o 'a:b/c d.mp4' -o v.webm -o v.gif");
  const std::string probe =
      "ffprobe -v error -count_frames -of csv=p=0 -show_entries "
      "stream=codec_name,width,height,r_frame_rate,nb_read_frames ";
  CHECK(box.must(probe + "'./a:b/c d.mp4'") == "h264,98,56,10/1,10\n");
  CHECK(box.must(probe + "v.webm") == "vp9,98,56,10/1,10\n");
  CHECK(box.must(probe + "v.gif") == "gif,97,55,10/1,10\n");
}

TEST_CASE("Without ffmpeg, a video is refused and frames are not") {
  const Sandbox box;
  const Output output = box.run("PATH=/nowhere " + kRenderDuel + "-o frames -o new/duel.mp4");
  CHECK(output.status == 3);
  CHECK_THAT(output.err, has_text("install ffmpeg"));
  CHECK(box.list().empty());
  CHECK(box.run("PATH=/nowhere " + kRenderDuel + "--at 0 -o frames").status == 0);
}

TEST_CASE("When ffmpeg fails, its message is passed on and the old files stay") {
  const std::string reading = GENERATE("", "cat >/dev/null\n");
  const Sandbox box;
  box.write("ffmpeg", "#!/bin/sh\n" + reading + "echo 'no such encoder' >&2\nexit 1\n");
  box.write("duel.mp4", "old");
  const Output output =
      box.run("chmod +x ffmpeg; PATH=\"$PWD:$PATH\" " + kRenderDuel + "-o frames -o duel.mp4");
  CHECK(output.status == 3);
  CHECK_THAT(output.err, has_text("no such encoder"));
  CHECK(box.list() == FileNames{"duel.mp4", "ffmpeg"});
  CHECK(box.read("duel.mp4") == "old");
}

TEST_CASE("A video that does not fit on the disk fails, and the old one stays") {
  const std::string file = GENERATE("v.mp4", "v.webm", "v.gif");
  const Sandbox box;
  box.write(file, "old");
  CHECK(box.run("ulimit -f 8; render-frames --size 320x180 --to 1 -o " + file).status == 3);
  CHECK(box.list() == FileNames{file});
  CHECK(box.read(file) == "old");
}

TEST_CASE("A video goes through a link to standard output, and nothing else does") {
  const Sandbox box;
  box.must(kRenderDuel + "--to 0.2 -j 1 -o file.webm");
  CHECK(box.must("ln -s /dev/stdout out.webm && " + kRenderDuel +
                 "--to 0.2 -j 1 -o out.webm | cat") == box.read("file.webm"));
}

TEST_CASE("ffmpeg gets no more threads than -j allows") {
  const Sandbox box;
  box.write("ffmpeg", "#!/bin/sh\ncat >/dev/null\necho \"$*\"\n");
  box.must("chmod +x ffmpeg; PATH=\"$PWD:$PATH\" " + kRenderDuel + "--to 0.1 -j 3 -o v.mp4");
  CHECK_THAT(box.read("v.mp4"), has_text(" -threads 3 ") && has_text("-filter_threads 3 "));
}

TEST_CASE("render-frames refuses bad input and leaves nothing behind") {
  const auto [flags, status, cause] = GENERATE(table<std::string, int, std::string>({
      {"--size 8193x10", 2, "8,192"},
      {"--fps 0", 2, "--fps"},
      {"--speed -1", 2, "--speed"},
      {"--camera folow", 2, "follow"},
      {"--overlay vectors,trail", 2, "did you mean 'trails'"},
      {"--with roles.melee.damag=1", 2, "did you mean 'damage'"},
      {"--with seed=2 --with seed=3 --with seed=4 --with seed=5", 2, "at most 3"},
      {"--from 60", 2, "the battle lasts 2.41667 s"},
      {"--at 1 --to 2", 2, "--at"},
      {"-o duel.avi", 2, ".mp4"},
      {"-o new/duel.png", 2, "--at"},
      {"--size 8000x8000 -o duel.gif", 2, "at most 7 frames"},
      {"-o /dev/null/frames", 3, "/dev/null"},
      {"-o /dev/null/duel.mp4", 3, "/dev/null"},
  }));
  CAPTURE(flags);
  const Sandbox box;
  const Output output = box.run(kRenderDuel + "-o new/frames " + flags);
  CHECK(output.status == status);
  CHECK_THAT(output.err, has_text(cause));
  CHECK(box.list().empty());
}

TEST_CASE("render-frames asks for an output") {
  const Output output = Sandbox().run(kRenderDuel);
  CHECK(output.status == 2);
  CHECK_THAT(output.err, has_text("-o"));
}

}  // namespace
}  // namespace skerry
