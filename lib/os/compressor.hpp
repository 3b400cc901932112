#pragma once

#include <libdeflate.h>

#include <memory>

namespace skerry {

using Compressor = std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)>;

/// `level` goes from 1, the quickest, to 12. Throws std::bad_alloc.
inline Compressor make_compressor(int level) {
  Compressor compressor(libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  return compressor;
}

}  // namespace skerry
