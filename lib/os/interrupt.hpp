// Ctrl-C sets a flag that long loops poll, so that unwinding can remove unfinished files.
#pragma once

namespace skerry {

/// Catches SIGINT, SIGTERM and SIGHUP. A closed pipe or a file-size limit becomes a write error.
void install_signal_handlers();

/// Throws Interrupted once a signal has come.
void throw_if_interrupted();

/// While one exists, a signal is only noted. It is for a step that must not be left half done.
struct DeferredInterrupts {
  DeferredInterrupts();
  DeferredInterrupts(const DeferredInterrupts&) = delete;
  DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
  ~DeferredInterrupts();
};

}  // namespace skerry
