// The headers of a spreadsheet, and the keys that they stand for.
#pragma once

#include <map>
#include "core/fields.hpp"

namespace skerry {

struct SheetColumn {
  enum class Kind : std::uint8_t { other, name, number, word, words, text, change };

  Kind kind = Kind::other;
  std::vector<std::string> keys = {};  ///< The way to its field.
  Limits limits = {};
  std::string unit = {};     ///< As its header gives it, in lower case.
  std::string mistake = {};  ///< Why it cannot be read, or passed over either.

  bool is_field() const { return !keys.empty(); }
};

/// "Frost Mage" as `frost_mage`.
std::string name_from_cell(std::string_view cell);

/// Without spaces of any kind at its ends, and with plain ones inside.
std::string tidy_cell(std::string_view cell);

/// All that the entries of one table can say.
class SheetKeys {
 public:
  explicit SheetKeys(std::string_view table);

  SheetColumn column_for(std::string_view header) const;

 private:
  void collect(const Slot& slot, SheetColumn column);
  std::string find_slip(const std::string& title) const;

  std::string table_;
  std::map<std::string, SheetColumn>
      fields_;                               ///< By their paths, with only the letters and digits.
  std::map<std::string, SheetColumn> maps_;  ///< The same for those whose keys the user picks.
};

}  // namespace skerry
