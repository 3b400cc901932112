// balance: many battles.
#include "balance/commands.hpp"

int main(int argc, char** argv) {
  using namespace skerry;
  std::vector<Subcommand> studies;
  const auto declare = [&](Flags& program) {
    studies = {declare_run(program),      declare_explain(program),     declare_compare(program),
               declare_sweep(program),    declare_sensitivity(program), declare_tune(program),
               declare_matchups(program), declare_duels(program),       declare_skill(program),
               declare_islands(program),  declare_check(program)};
    program.examples({"balance run --runs 200",
                      "balance compare --with roles.archer.damage=10 --runs 200",
                      "balance check configs"});
  };
  return run_program(
      argc, argv, "balance", "Runs many battles, and says what they show.", declare, [&] {
        return std::ranges::find_if(studies, &Flags::was_chosen, &Subcommand::first)->second();
      });
}
