#pragma once

#include <libdeflate.h>

#include <memory>
#include <string>
#include <string_view>

namespace skerry {

using Compressor = std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)>;

/// `level` goes from 1, the quickest, to 12. Throws std::bad_alloc.
inline Compressor make_compressor(int level) {
  Compressor compressor(libdeflate_alloc_compressor(level), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  return compressor;
}

/// In zlib's format.
inline std::string deflated(std::string_view bytes, int level) {
  const Compressor compressor = make_compressor(level);
  std::string packed(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), 0);
  packed.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                         packed.data(), packed.size()));
  return packed;
}

}  // namespace skerry
