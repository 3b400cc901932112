#include "stats/distributions.hpp"

#include <fmt/format.h>

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

#include "core/numbers.hpp"

namespace skerry {
namespace {

constexpr int kPortableDigits = 12;

}  // namespace

double normal_quantile(double probability) {
  return round_to_digits(boost::math::quantile(boost::math::normal(), probability), 13);
}

// A summary asks for the same quantile a hundred times, and Boost finds each by iteration.
double t_quantile(double degrees_of_freedom, double probability) {
  thread_local std::pair<double, double> last_question;
  thread_local double last_answer = 0;
  if (const std::pair question(degrees_of_freedom, probability); question != last_question) {
    last_question = question;
    last_answer = round_to_digits(
        boost::math::quantile(boost::math::students_t(degrees_of_freedom), probability),
        kPortableDigits);
  }
  return last_answer;
}

double normal_tails(double z) {
  return round_to_digits(2 * boost::math::cdf(boost::math::normal(), -std::abs(z)),
                         kPortableDigits);
}

double t_tails(double degrees_of_freedom, double t) {
  return round_to_digits(
      2 * boost::math::cdf(boost::math::students_t(degrees_of_freedom), -std::abs(t)),
      kPortableDigits);
}

double round_to_digits(double value, int digits) {
  return parse_number(fmt::format("{:.{}e}", value, digits - 1)).value_or(0);
}

}  // namespace skerry
