#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace skerry {

/// Owns a POSIX file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

  /// False, with errno set, if data written earlier turns out to be lost.
  bool close();

 private:
  int number_ = -1;
};

inline constexpr int kStandardInput = 0;
inline constexpr int kStandardOutput = 1;

/// How many seconds to wait for another program; nothing is for ever.
using Patience = std::optional<double>;

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};

/// Throws EnvironmentError.
Pipe make_pipe();

/// Waits until a descriptor can be read, or else written. False, with errno ETIMEDOUT, if it cannot
/// in time.
bool await(int descriptor, bool to_read, Patience patience);

/// If that fails, errno says why.
Descriptor open_to_read(const std::filesystem::path& path);

/// False, with errno set, unless every byte was written.
bool write_all(int descriptor, std::string_view bytes, Patience patience = {});

/// Appends to `bytes` until the end of the file, or until it holds more than `limit`.
/// False, with errno set, on an error.
bool read_all(int descriptor, std::string& bytes, std::size_t limit);

/// So many bytes from an offset on; fewer, if the file ends or cannot be read.
std::string read_at(int descriptor, std::size_t offset, std::size_t count);

/// errno in words.
std::string last_error();

}  // namespace skerry
