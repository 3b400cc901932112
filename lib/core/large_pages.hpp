#pragma once

#include <cstddef>

namespace skerry {

/// A hint for memory that is about to be filled and then read in no order. With small pages, a huge
/// battle spends a tenth of its time translating addresses. It changes no result.
void prefer_large_pages(void* memory, std::size_t bytes);

}  // namespace skerry
