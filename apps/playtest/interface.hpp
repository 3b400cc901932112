#pragma once

#include "play/playtest.hpp"
#include "playtest/panel.hpp"
#include "playtest/window.hpp"

namespace skerry {

/// Lays the window out, and passes its keys and clicks to the playtest.
class Interface {
 public:
  Interface(Playtest& playtest, int width, int height)
      : playtest_(&playtest), window_(width, height), panel_(playtest) {}

  /// Until the window is closed.
  void run();

 private:
  void on_key(const SDL_KeyboardEvent& key);
  void on_click(const SDL_MouseButtonEvent& click);
  void read_events();
  bool is_on_picture(int x, int y) const;
  void draw_messages();
  void ask_before_closing();
  void draw_widgets();
  std::string title() const;

  Playtest* playtest_;
  MainWindow window_;
  Panel panel_;
  ImVec2 picture_size_;
  bool shows_panel_ = true;
  bool panel_has_keys_ = false;
  std::set<SDL_Scancode> held_;
  std::optional<ImVec2> wheel_;
  CommandId on_wheel_ = kNone;
  bool is_closing_ = false;
  bool is_closed_ = false;
};

}  // namespace skerry
