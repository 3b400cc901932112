#pragma once

#include <SDL.h>
#include <imgui.h>

#include <memory>
#include <string>

#include "core/image.hpp"

namespace skerry {

/// A window of SDL's, with Dear ImGui in it. There is one at a time.
class MainWindow {
 public:
  /// Throws EnvironmentError if there is no display.
  MainWindow(int width, int height);
  MainWindow(const MainWindow&) = delete;
  MainWindow& operator=(const MainWindow&) = delete;
  ~MainWindow();

  /// The next event of this frame, which Dear ImGui has then seen.
  bool poll(SDL_Event& event);

  void begin_frame();

  /// Shows the picture at the top left, and the widgets over it. It waits for the display.
  void end_frame(const Image& picture);

  void set_title(const std::string& title);

 private:
  template <class T>
  using Owned = std::unique_ptr<T, void (*)(T*)>;

  Owned<SDL_Window> window_{nullptr, SDL_DestroyWindow};
  Owned<SDL_Renderer> renderer_{nullptr, SDL_DestroyRenderer};
  Owned<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
  SDL_Rect picture_{};
  bool has_had_press_ = false;
  Uint64 shown_at_ = 0;
};

}  // namespace skerry
