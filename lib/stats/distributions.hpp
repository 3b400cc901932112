// The normal distribution and Student's. They go through the C library, whose last bits vary with
// the CPU, so each result is rounded to where that no longer shows.
#pragma once

namespace skerry {

double normal_quantile(double probability);
double t_quantile(double degrees_of_freedom, double probability);

/// The chance of a value at least this far from 0, on either side.
double normal_tails(double z);
double t_tails(double degrees_of_freedom, double t);

/// To so many significant decimal digits.
double round_to_digits(double value, int digits);

}  // namespace skerry
