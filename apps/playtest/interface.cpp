#include "playtest/interface.hpp"

#include <fmt/format.h>

#include "playtest/bar.hpp"
#include "playtest/widgets.hpp"
#include "render/frame/hud.hpp"

namespace skerry {

void Interface::on_key(const SDL_KeyboardEvent& key) {
  Playtest& playtest = *playtest_;
  const SDL_Keycode letter = key.keysym.sym;
  if ((key.keysym.mod & KMOD_CTRL) != 0) {
    if (letter == SDLK_s) playtest.save();
    if (letter == SDLK_q) is_closing_ = true;
    if (letter == SDLK_f) {
      shows_panel_ = true;
      panel_.begin_search();
    }
    return;
  }
  if (panel_has_keys_) return;

  const Tick tick = playtest.battle().world().tick;
  const Tick leap = 2 * playtest.battle().world().settings().tick_rate;
  if (letter == SDLK_PERIOD) playtest.step();
  if (letter == SDLK_COMMA) playtest.go_to(tick - 1);
  if (letter == SDLK_LEFT) playtest.go_to(tick - leap);
  if (letter == SDLK_RIGHT) playtest.go_to(tick + leap);
  if (key.repeat != 0) return;

  // By their place, so that WASD and the digits serve on any keyboard.
  held_.insert(key.keysym.scancode);
  const std::vector<CommandId> commands = commands_by_key(playtest.battle().world());
  if (const auto index = static_cast<std::size_t>(key.keysym.scancode - SDL_SCANCODE_1);
      index < std::min<std::size_t>(commands.size(), 9)) {
    playtest.give(commands[index]);
  }
  if (letter == SDLK_SPACE) playtest.press_ability();
  if (letter == SDLK_p) playtest.is_paused = !playtest.is_paused;
  if (letter == SDLK_t) playtest.hand_over(!playtest.controls().is_handed_over());
  if (letter == SDLK_r) playtest.restart();
  if (letter == SDLK_n) playtest.new_island();
  if (letter == SDLK_UP || letter == SDLK_DOWN) change_speed(playtest, letter == SDLK_UP ? 1 : -1);
  if (letter == SDLK_TAB) shows_panel_ = !shows_panel_;
  if (letter == SDLK_ESCAPE) panel_.to_spawn.reset();
}

bool Interface::is_on_picture(int x, int y) const {
  return static_cast<float>(x) < picture_size_.x && static_cast<float>(y) < picture_size_.y &&
         !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void Interface::on_click(const SDL_MouseButtonEvent& click) {
  if (!is_on_picture(click.x, click.y)) return;
  if (click.button == SDL_BUTTON_RIGHT) wheel_.emplace(click.x, click.y);
  if (click.button != SDL_BUTTON_LEFT) return;
  if (const auto group = std::exchange(panel_.to_spawn, std::nullopt)) {
    playtest_->spawn(*group, playtest_->screen.place_at(click.x, click.y));
  } else {
    playtest_->click(click.x, click.y);
  }
}

void Interface::read_events() {
  for (SDL_Event event; window_.poll(event);) {
    if (event.type == SDL_QUIT) is_closing_ = true;
    if (event.type == SDL_KEYDOWN) on_key(event.key);
    if (event.type == SDL_KEYUP) held_.erase(event.key.keysym.scancode);
    if (event.type == SDL_MOUSEBUTTONDOWN) on_click(event.button);
    if (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_RIGHT) {
      wheel_.reset();
      playtest_->give(std::exchange(on_wheel_, kNone));
    }
    if (event.type == SDL_MOUSEWHEEL && is_on_picture(event.wheel.mouseX, event.wheel.mouseY)) {
      playtest_->screen.zoom_in(event.wheel.y);
    }
  }
  if (panel_has_keys_) held_.clear();
  const auto axis = [&](SDL_Scancode less, SDL_Scancode more) {
    return static_cast<float>(held_.count(more)) - static_cast<float>(held_.count(less));
  };
  playtest_->hold_keys(
      {axis(SDL_SCANCODE_A, SDL_SCANCODE_D), axis(SDL_SCANCODE_W, SDL_SCANCODE_S)});
}

void Interface::draw_messages() {
  const Playtest& playtest = *playtest_;
  std::vector<std::string> lines;
  if (!playtest.news.empty()) lines.push_back(playtest.news);
  if (!playtest.waiting().empty()) {
    lines.push_back("Press R to restart with " + playtest.waiting() + '.');
  }
  if (panel_.to_spawn) lines.emplace_back("Click where the group is to come.");
  if (playtest.is_in_the_past()) {
    lines.emplace_back("This has been played. Move, or change anything, to play on differently.");
  }
  if (playtest.is_paused) lines.emplace_back("Paused. P plays.");
  if (lines.empty() && playtest.problem.empty()) return;
  constexpr float kWidth = 520;
  const float scale = std::min(picture_size_.x, picture_size_.y) / 720;  // As the HUD's.
  ImGui::SetNextWindowBgAlpha(0.8F);
  begin_pane("messages", {kHudMargin * scale, 84 * scale}, {0, 0},
             ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PushTextWrapPos(kWidth);
  if (!playtest.problem.empty()) {
    ImGui::TextColored(ImColor(kProblemInk), "%s", playtest.problem.c_str());
  }
  for (const std::string& line : lines) ImGui::TextUnformatted(line.c_str());
  ImGui::PopTextWrapPos();
  ImGui::End();
}

void Interface::ask_before_closing() {
  constexpr const char* kQuestion = "Save the changes?";
  if (std::exchange(is_closing_, false)) {
    is_closed_ = playtest_->draft().is_saved();
    playtest_->is_paused = true;
    ImGui::OpenPopup(kQuestion);
  }
  if (is_closed_ ||
      !ImGui::BeginPopupModal(kQuestion, nullptr, ImGuiWindowFlags_AlwaysAutoResize)) {
    return;
  }
  const bool saves =
      ImGui::Button("Save and close (Enter)") || ImGui::IsKeyPressed(SDL_SCANCODE_RETURN);
  ImGui::SameLine();
  is_closed_ = ImGui::Button("Close without saving") || (saves && playtest_->save());
  ImGui::SameLine();
  if (ImGui::Button("Go on (Esc)") || ImGui::IsKeyPressed(SDL_SCANCODE_ESCAPE) || saves) {
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

void Interface::draw_widgets() {
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  const float panel_width = shows_panel_ ? 400 : 0;
  picture_size_ = {std::max(size.x - panel_width, 64.0F), std::max(size.y - kBarHeight, 64.0F)};
  playtest_->screen.resize(static_cast<int>(picture_size_.x), static_cast<int>(picture_size_.y));
  draw_bar(*playtest_, {0, picture_size_.y}, picture_size_.x);
  if (shows_panel_) panel_.draw({picture_size_.x, 0}, {panel_width, size.y});
  draw_messages();
  if (wheel_) on_wheel_ = draw_command_wheel(playtest_->battle().world(), *wheel_);
  ask_before_closing();
  // Not while a slider is dragged, so that one hand can walk while the other tunes.
  panel_has_keys_ =
      ImGui::GetIO().WantTextInput || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

std::string Interface::title() const {
  const World& world = playtest_->battle().world();
  const double time = seconds_after(world.tick, world.settings().tick_rate);
  const std::string state =
      world.ending           ? fmt::format("{} at {:.1f} s", name_of(world.ending->outcome), time)
      : playtest_->is_paused ? fmt::format("paused at {:.1f} s", time)
                             : fmt::format("{:.0f} s", std::floor(time));
  return fmt::format("{}{} - {} - Skerry", playtest_->draft().original().name,
                     playtest_->draft().is_saved() ? "" : "*", state);
}

void Interface::run() {
  while (!is_closed_) {
    read_events();
    window_.begin_frame();
    draw_widgets();
    playtest_->pass(ImGui::GetIO().DeltaTime);
    window_.end_frame(playtest_->paint());
    window_.set_title(title());
  }
}

}  // namespace skerry
