#include "support/sandbox.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

namespace skerry {

namespace fs = std::filesystem;

Sandbox::Sandbox() {
  std::string name = (fs::temp_directory_path() / "skerry-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  root_ = name;
  fs::create_directory(root_ / "work");
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Output Sandbox::run(const std::string& command) const {
  const std::string script = fmt::format(
      "export BIN='{0}' SOURCE='{1}' PATH='{0}':\"$PATH\"; cd '{2}/work' && ({3}\n) </dev/null "
      ">../out 2>../err",
      SKERRY_BIN_DIR, SKERRY_SOURCE_DIR, root_.string(), command);
  const int status = std::system(script.c_str());
  return {WEXITSTATUS(status), read_bytes(root_ / "out"), read_bytes(root_ / "err")};
}

std::string Sandbox::must(const std::string& command) const {
  const Output output = run(command);
  if (output.status == 0) return output.out;
  throw std::runtime_error(
      fmt::format("{}\nhad status {}: {}", command, output.status, output.err));
}

void Sandbox::write(const std::string& name, std::string_view bytes) const {
  fs::create_directories(path(name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
}

std::string Sandbox::read(const std::string& name) const { return read_bytes(path(name)); }

std::vector<std::string> Sandbox::list() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::recursive_directory_iterator(root_ / "work")) {
    names.push_back(entry.path().lexically_relative(root_ / "work").string());
  }
  std::ranges::sort(names);
  return names;
}

fs::path source_path(const std::string& name) { return fs::path(SKERRY_SOURCE_DIR) / name; }

std::string read_bytes(const fs::path& file) {
  const std::ifstream stream(file, std::ios::binary);
  if (!stream) throw std::runtime_error("cannot read " + file.string());
  std::ostringstream bytes;
  bytes << stream.rdbuf();
  return bytes.str();
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream{std::string(text)};
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

}  // namespace skerry
