#include "os/json_reader.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/errors.hpp"
#include "core/fields.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "os/interrupt.hpp"

namespace skerry {
namespace {

// The parser tells nobody where it is, so it reads through this, which counts the lines.
struct LineCounter {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  int* line;
  bool line_ended = false;

  reference operator*() const { return *at; }
  bool operator==(const LineCounter& other) const { return at == other.at; }
  LineCounter& operator++() {
    *line += line_ended ? 1 : 0;  // One late, since the parser looks one past a number.
    line_ended = *at++ == '\n';
    return *this;
  }
};

class JsonBuilder {
 public:
  JsonBuilder(std::string_view source, const std::function<void(const JsonItem&)>& take)
      : source_(source), take_(take) {}

  nlohmann::json read(std::string_view text) {
    nlohmann::json::sax_parse(LineCounter{text.data(), &line_},
                              LineCounter{text.data() + text.size(), &line_}, this);
    return std::move(root_);
  }

  // The rest is the parser's SAX interface.
  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(std::string& value) { return add(std::move(value)); }
  bool binary(nlohmann::json::binary_t& /*value*/) { return null(); }
  bool start_object(std::size_t /*size*/) { return open(nlohmann::json::object()); }
  bool start_array(std::size_t /*size*/) { return open(nlohmann::json::array()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    Open& object = open_.back();
    if (object.value.contains(name)) fail("the key " + in_quotes(name) + " is given twice");
    object.key = std::move(name);
    return true;
  }

  bool parse_error(std::size_t /*byte*/, const std::string& /*token*/,
                   const std::exception& error) {
    std::string_view why = error.what();
    if (const auto start = why.find(" - "); start != why.npos) why.remove_prefix(start + 3);
    if (why.starts_with('[')) why.remove_prefix(why.find(']') + 2);
    fail(fmt::format("this is not valid JSON: {}", why.substr(0, why.find("; last read"))));
  }

 private:
  struct Open {
    nlohmann::json value;
    std::string key;  // For an object: that of the value being read.
    int line;
  };

  [[noreturn]] void fail(std::string_view message) const {
    throw InputError(fmt::format("{}:{}: {}", source_, line_, message));
  }

  bool open(nlohmann::json empty) {
    constexpr std::size_t kDeepest = 32;
    if (open_.empty() && !empty.is_object()) return add(nullptr);
    if (open_.size() == kDeepest) {
      fail(fmt::format("nested too deeply: over {} levels deep", kDeepest));
    }
    open_.push_back({std::move(empty), {}, line_});
    return true;
  }

  bool close() {
    Open whole = std::move(open_.back());
    open_.pop_back();
    if (!open_.empty()) return add(std::move(whole.value), whole.line);
    root_ = std::move(whole.value);
    return true;
  }

  bool add(nlohmann::json value) { return add(std::move(value), line_); }

  bool add(nlohmann::json value, int line) {
    if (open_.empty()) fail("expected an object, in braces");
    Open& parent = open_.back();
    const bool in_top_list = take_ && open_.size() == 2 && parent.value.is_array();
    if (in_top_list || (take_ && open_.size() == 1)) {
      throw_if_interrupted();
      take_({open_.front().key, in_top_list, value, line});
    }
    if (parent.value.is_object()) {
      parent.value[parent.key] = std::move(value);
    } else if (!in_top_list) {
      parent.value.push_back(std::move(value));
    }
    return true;
  }

  std::string_view source_;
  const std::function<void(const JsonItem&)>& take_;
  std::vector<Open> open_;
  nlohmann::json root_;
  int line_ = 1;
};

bool is_whole(const nlohmann::json& json, int min, int max) {
  const double value = json.is_number() ? json.get<double>() : 0.5;
  return value >= min && value <= max && value == std::floor(value);
}

}  // namespace

nlohmann::json parse_json(std::string_view text, std::string_view source,
                          const std::function<void(const JsonItem&)>& take) {
  return JsonBuilder(source, take).read(text);
}

JsonValue JsonValue::inner(const nlohmann::json* json, std::string path) const {
  JsonValue value = *this;
  value.json_ = json;
  value.path_ = std::move(path);
  return value;
}

JsonValue JsonValue::operator[](const std::string& key) const {
  JsonValue member = inner(has(key) ? &(*json_)[key] : nullptr, join_path(path_, key));
  if (json_ != nullptr && member.json_ == nullptr) member.complain("it is missing");
  return member;
}

JsonValue JsonValue::object() const {
  return inner(is(&nlohmann::json::is_object, "an object") ? json_ : nullptr, path_);
}

std::vector<std::string> JsonValue::keys() const {
  std::vector<std::string> all;
  if (object().json_ == nullptr) return all;
  for (const auto& entry : json_->items()) all.push_back(entry.key());
  return all;
}

std::vector<JsonValue> JsonValue::items() const {
  std::vector<JsonValue> all;
  if (!is(&nlohmann::json::is_array, "a list")) return all;
  for (const nlohmann::json& item : *json_) {
    all.push_back(inner(&item, fmt::format("{}[{}]", path_, all.size())));
  }
  return all;
}

bool JsonValue::flag() const {
  return is(&nlohmann::json::is_boolean, "true or false") && json_->get<bool>();
}

std::string JsonValue::text() const {
  return is(&nlohmann::json::is_string, "text in quotes") ? json_->get<std::string>() : "";
}

std::vector<std::string> JsonValue::texts() const {
  std::vector<std::string> all;
  for (const JsonValue& item : items()) all.push_back(item.text());
  return all;
}

double JsonValue::number(double min, double max) const {
  if (!is(&nlohmann::json::is_number, "a number")) return 0;
  if (between(min, max).allow(json_->get<double>())) return json_->get<double>();
  expect(false, fmt::format("{} to {}", min, max));
  return 0;
}

int JsonValue::whole(int min, int max) const {
  if (json_ != nullptr && is_whole(*json_, min, max)) return json_->get<int>();
  expect(false, fmt::format("a whole number from {} to {}", min, max));
  return 0;
}

std::vector<std::uint32_t> JsonValue::indices() const {
  const auto is_index = [](const nlohmann::json& item) { return is_whole(item, 0, INT32_MAX); };
  const bool is_sound =
      json_ != nullptr && json_->is_array() && std::all_of(json_->begin(), json_->end(), is_index);
  if (!expect(is_sound, "a list of whole numbers from 0")) return {};
  return json_->get<std::vector<std::uint32_t>>();
}

Point2 JsonValue::point() const {
  if (!expect(json_ != nullptr && json_->is_array() && json_->size() == 2, "[x, y]")) return {};
  return {inner(&json_->front(), path_).real(), inner(&json_->back(), path_).real()};
}

std::uint64_t JsonValue::seed() const {
  if (json_ == nullptr) return 0;
  const auto value = parse_unsigned(json_->is_string() ? text() : json_->dump());
  expect(value.has_value(), "a seed from 0 to 2^64-1");
  return value.value_or(0);
}

std::uint64_t JsonValue::hash() const {
  const std::string digits = text();
  std::uint64_t value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
  expect(digits == hash_text(value), "16 hexadecimal digits");
  return value;
}

std::size_t JsonValue::index_among(Names names) const {
  if (!is(&nlohmann::json::is_string, "a name in quotes")) return 0;
  const std::string name = text();
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (same_name(name, names[i])) return i;
  }
  const std::vector<std::string> choices(names.begin(), names.end());
  complain(fmt::format("there is no {}; {}", in_quotes(name), suggest(name, choices)));
  return 0;
}

bool JsonValue::is(bool (nlohmann::json::*kind)() const noexcept, std::string_view what) const {
  return expect(json_ != nullptr && (json_->*kind)(), what);
}

bool JsonValue::expect(bool holds, std::string_view what) const {
  if (!holds && json_ != nullptr) {
    complain(fmt::format("expected {}, but found {}", what, in_quotes(json_->dump())));
  }
  return holds;
}

void JsonValue::complain(const std::string& message) const {
  if (complain_ == nullptr) throw InputError(fmt::format("{}: {}", path_, message));
  (*complain_)(path_, message);
}

}  // namespace skerry
