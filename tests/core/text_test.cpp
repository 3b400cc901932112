#include "core/color.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "support/catch.hpp"

namespace skerry {

TEST_CASE("numbers are read as people type them") {
  CHECK(parse_number("1e3") == 1000);
  CHECK(parse_number("1_000") == 1000);
  CHECK(parse_number("+5") == 5);
  CHECK(parse_number(".5") == 0.5);
  CHECK(parse_number("010") == 10);
  for (const char* text :
       {"", "nan", ".nan", "inf", ".inf", "1e999", "0,5", "0x10", "_1", "+-1", "5s"}) {
    CAPTURE(text);
    CHECK_FALSE(parse_number(text));
  }
}

TEST_CASE("seeds keep all 64 bits") {
  CHECK(parse_unsigned("18446744073709551615") == 0xffffffffffffffff);
  CHECK(parse_unsigned("9007199254740993") == 9007199254740993);
  CHECK(parse_unsigned("60.0") == 60);
  for (const char* text : {"18446744073709551616", "-1", "1.5", "9007199254740993.0"}) {
    CAPTURE(text);
    CHECK_FALSE(parse_unsigned(text));
  }
}

TEST_CASE("numbers are written briefly") {
  CHECK(widen(0.1F) == 0.1);
  CHECK(with_commas(1234567) == "1,234,567");
  CHECK(count_of(1, "run") == "1 run");
  CHECK(hash_text(0xab) == "00000000000000ab");
}

TEST_CASE("a near miss is found, and a far one is not") {
  const std::vector<std::string> names{"archer", "healer", "hp"};
  CHECK(near_miss("arhcer", names) == "archer");
  CHECK(near_miss("Archers", names) == "archer");
  CHECK(near_miss("wizard", names).empty());
}

TEST_CASE("colours are hexadecimal or named") {
  CHECK(parse_color("#aa5500") == Color{0xaa, 0x55, 0});
  CHECK(parse_color("#F0a") == Color{0xff, 0, 0xaa});
  CHECK(parse_color("White") == Color{255, 255, 255});
  CHECK_FALSE(parse_color("#12345"));
  CHECK_FALSE(parse_color("#ggg"));
}

}  // namespace skerry
