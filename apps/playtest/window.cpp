#include "playtest/window.hpp"

#include <backends/imgui_impl_sdl.h>
#include <backends/imgui_impl_sdlrenderer.h>

#include <array>

#include "core/errors.hpp"
#include "render/canvas/font.hpp"

namespace skerry {
namespace {

template <class T>
T* or_fail(T* made) {
  if (made == nullptr) {
    throw EnvironmentError(std::string("cannot open a window: ") + SDL_GetError());
  }
  return made;
}

// Without a display, SDL falls back on a driver that shows nothing.
bool has_display() {
  if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return driver != "offscreen" && driver != "dummy";
}

void set_look() {
  // Latin, Greek and Cyrillic, and punctuation.
  static constexpr std::array<ImWchar, 5> kLetters{0x20, 0x52F, 0x2010, 0x2030, 0};
  ImFontConfig font;
  font.FontDataOwnedByAtlas = false;
  font.OversampleH = 1;
  font.PixelSnapH = true;
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(embedded_font().data()),
                                             static_cast<int>(embedded_font().size()), 14, &font,
                                             kLetters.data());
  ImGuiStyle& style = ImGui::GetStyle();
  style.FrameRounding = style.GrabRounding = 3;
  style.WindowBorderSize = 0;
  style.Colors[ImGuiCol_WindowBg] = ImColor(0x10, 0x15, 0x1c);
  style.Colors[ImGuiCol_TextDisabled] = ImColor(0x9a, 0xa6, 0xb4);
  style.Colors[ImGuiCol_SliderGrab] = ImColor(0x3d, 0x85, 0xe0, 0xa0);
}

}  // namespace

MainWindow::MainWindow(int width, int height) {
  if (!has_display()) {
    throw EnvironmentError(
        "there is no display to open a window on. Without one, render-frames draws a battle as a "
        "video or a page");
  }
  if (SDL_Rect room; SDL_GetDisplayUsableBounds(0, &room) == 0) {
    width = std::min(width, room.w);
    height = std::min(height, room.h);
  }
  constexpr int kLeastWidth = 900;
  constexpr int kLeastHeight = 500;
  window_.reset(or_fail(SDL_CreateWindow("Skerry", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                         std::max(width, kLeastWidth),
                                         std::max(height, kLeastHeight), SDL_WINDOW_RESIZABLE)));
  SDL_SetWindowMinimumSize(window_.get(), kLeastWidth, kLeastHeight);
  renderer_.reset(or_fail(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)));
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  set_look();
  ImGui_ImplSDL2_InitForSDLRenderer(window_.get());
  ImGui_ImplSDLRenderer_Init(renderer_.get());
}

MainWindow::~MainWindow() {
  ImGui_ImplSDLRenderer_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

// One press or release a frame, since Dear ImGui sees only how things stand at the frame's start.
bool MainWindow::poll(SDL_Event& event) {
  if (has_had_press_ || SDL_PollEvent(&event) == 0) return false;
  ImGui_ImplSDL2_ProcessEvent(&event);
  has_had_press_ =
      event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP ||
      ((event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) && event.key.repeat == 0);
  return true;
}

void MainWindow::begin_frame() {
  has_had_press_ = false;
  ImGui_ImplSDLRenderer_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  // The backend asks where the pointer is now, which may be well past the click that it is given.
  int x = 0;
  int y = 0;
  SDL_GetMouseState(&x, &y);
  if (SDL_GetMouseFocus() != nullptr) {
    ImGui::GetIO().MousePos = {static_cast<float>(x), static_cast<float>(y)};
  }
  ImGui::NewFrame();
}

void MainWindow::end_frame(const Image& picture) {
  if (picture_.w != picture.width || picture_.h != picture.height) {
    picture_ = {0, 0, picture.width, picture.height};
    texture_.reset(
        or_fail(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB24,
                                  SDL_TEXTUREACCESS_STREAMING, picture.width, picture.height)));
  }
  SDL_UpdateTexture(texture_.get(), nullptr, picture.pixels.data(),
                    picture.width * static_cast<int>(sizeof(Color)));
  SDL_RenderClear(renderer_.get());
  SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, &picture_);
  ImGui::Render();
  ImGui_ImplSDLRenderer_RenderDrawData(ImGui::GetDrawData());
  SDL_RenderPresent(renderer_.get());

  constexpr Uint64 kShortestFrame = 6;  // Milliseconds. A hidden window waits for no display.
  if (const Uint64 spent = SDL_GetTicks64() - shown_at_; spent < kShortestFrame) {
    SDL_Delay(static_cast<Uint32>(kShortestFrame - spent));
  }
  shown_at_ = SDL_GetTicks64();
}

void MainWindow::set_title(const std::string& title) {
  SDL_SetWindowTitle(window_.get(), title.c_str());
}

}  // namespace skerry
