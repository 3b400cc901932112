// A temporary folder in which to run the programs as a user would.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace skerry {

struct Output {
  int status = 0;
  std::string out;
  std::string err;
};

class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  /// Runs a shell command in the folder. The programs are on the PATH, $BIN is their folder, and
  /// $SOURCE is the checkout.
  [[nodiscard]] Output run(const std::string& command) const;

  /// Runs a command that must succeed, and returns what it printed. Otherwise it throws.
  std::string must(const std::string& command) const;

  std::filesystem::path path(const std::string& name) const { return root_ / "work" / name; }
  void write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;

  /// Every file and folder, hidden ones too, by sorted relative path.
  std::vector<std::string> list() const;

 private:
  std::filesystem::path root_;
};

/// A file of the checkout.
std::filesystem::path source_path(const std::string& name);

std::string read_bytes(const std::filesystem::path& file);
std::vector<std::string> split(std::string_view text, char separator);

}  // namespace skerry
