// Reads JSON that may be wrong in any way. Include this in source files only.
#pragma once

#include <functional>

#include "core/names.hpp"
#include "os/json.hpp"

namespace skerry {

/// An item of a list at the top of the document, or a value there that is no list.
struct JsonItem {
  const std::string& key;
  bool in_list;
  const nlohmann::json& value;
  int line;  ///< Where it starts, counted from 1.
};

/// Reads an object. Throws InputError, naming `source` and the line, for bad syntax and for a
/// repeated key. `take` is for lists that are too long to hold as a tree: it gets each item as soon
/// as it is whole, and then the list itself, emptied.
nlohmann::json parse_json(std::string_view text, std::string_view source,
                          const std::function<void(const JsonItem&)>& take = {});

/// A value in a document, which knows its path and complains if it is not what is asked for. If
/// the complaint returns, the value reads as zero, so that a reader can go on to find more faults.
class JsonValue {
 public:
  using Complain = std::function<void(const std::string& path, const std::string& message)>;

  /// Both must outlive it. By default, a complaint is an InputError.
  explicit JsonValue(const nlohmann::json& json, const Complain* complain = nullptr)
      : json_(&json), complain_(complain) {}

  bool has(const std::string& key) const { return json_ != nullptr && json_->contains(key); }
  JsonValue operator[](const std::string& key) const;

  /// Itself, if it is an object.
  JsonValue object() const;
  std::vector<std::string> keys() const;
  std::vector<JsonValue> items() const;

  bool flag() const;
  std::string text() const;
  std::vector<std::string> texts() const;
  double number(double min = -kHuge, double max = kHuge) const;
  float real() const { return static_cast<float>(number()) + 0.0F; }
  int whole(int min = 0, int max = std::numeric_limits<int>::max()) const;
  std::vector<std::uint32_t> indices() const;
  Point2 point() const;
  std::uint64_t seed() const;
  std::uint64_t hash() const;

  template <NamedEnum T>
  T choice() const {
    return static_cast<T>(index_among(names_of(T{})));
  }

  /// Complains unless it holds. `what` is as in "expected a number".
  bool expect(bool holds, std::string_view what) const;
  void complain(const std::string& message) const;

 private:
  static constexpr double kHuge = 1e30;  ///< It still fits a float.

  JsonValue inner(const nlohmann::json* json, std::string path) const;
  bool is(bool (nlohmann::json::*kind)() const noexcept, std::string_view what) const;
  std::size_t index_among(Names names) const;

  const nlohmann::json* json_;  ///< Null if it is missing, which is already a fault.
  const Complain* complain_;
  std::string path_;
};

}  // namespace skerry
