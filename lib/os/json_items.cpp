#include "os/json_items.hpp"

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/text.hpp"
#include "os/interrupt.hpp"
#include "os/json.hpp"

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

class ItemSplitter {
 public:
  ItemSplitter(std::string_view source, const std::function<void(const JsonItem&)>& take)
      : source_(source), take_(take) {}

  void read(std::string_view text) {
    Json::sax_parse(LineCounter{text.data(), &line_},
                    LineCounter{text.data() + text.size(), &line_}, this);
  }

  // The rest is the parser's SAX interface.
  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(std::string& value) { return add(std::move(value)); }
  bool binary(Json::binary_t& /*value*/) { return null(); }
  bool start_object(std::size_t /*size*/) { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) { return open(Json::array()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    constexpr std::size_t kMostKeys = 1000;  // Each is compared with all before it.
    Open& object = open_.back();
    if (object.value.contains(name)) fail("the key " + in_quotes(name) + " is given twice");
    if (object.value.size() == kMostKeys) fail(fmt::format("more than {} keys", kMostKeys));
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
    Json value;
    std::string key;  // For an object: that of the value being read.
    int line;
  };

  [[noreturn]] void fail(std::string_view message) const {
    throw InputError(fmt::format("{}:{}: {}", source_, line_, message));
  }

  bool open(Json empty) {
    constexpr std::size_t kDeepest = 32;
    if (open_.empty() && !empty.is_object()) return add(nullptr);
    if (open_.size() == kDeepest) fail(fmt::format("more than {} levels deep", kDeepest));
    open_.push_back({std::move(empty), {}, line_});
    return true;
  }

  bool close() {
    Open whole = std::move(open_.back());
    open_.pop_back();
    return open_.empty() || add(std::move(whole.value), whole.line);
  }

  bool add(Json value) { return add(std::move(value), line_); }

  bool add(Json value, int line) {
    if (open_.empty()) fail("expected an object, in braces");
    Open& parent = open_.back();
    const bool in_top_list = open_.size() == 2 && parent.value.is_array();
    if (in_top_list || open_.size() == 1) {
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
  int line_ = 1;
};

}  // namespace

void read_json_items(std::string_view text, std::string_view source,
                     const std::function<void(const JsonItem&)>& take) {
  ItemSplitter(source, take).read(text);
}

}  // namespace skerry
