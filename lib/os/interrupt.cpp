#include "os/interrupt.hpp"

#include <atomic>
#include <csignal>

#include "core/errors.hpp"

namespace skerry {
namespace {

std::atomic<bool> interrupted{false};
thread_local int deferrals = 0;

extern "C" void note_interrupt(int /*signal*/) { interrupted = true; }

}  // namespace

void install_signal_handlers() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (signal == SIGHUP && action.sa_handler == SIG_IGN) continue;  // Under nohup.
    action = {};  // No SA_RESTART: a blocked read must return.
    action.sa_handler = note_interrupt;
    sigaction(signal, &action, nullptr);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void throw_if_interrupted() {
  if (interrupted.load(std::memory_order_relaxed) && deferrals == 0) throw Interrupted();
}

DeferredInterrupts::DeferredInterrupts() { ++deferrals; }
DeferredInterrupts::~DeferredInterrupts() { --deferrals; }

}  // namespace skerry
