# find_package(skerry) gives skerry::skerry. It is static, so this finds the libraries that it links.
include(CMakeFindDependencyMacro)
find_dependency(fmt 9)
find_dependency(hwy 1.0)
find_dependency(Threads)
find_dependency(PkgConfig)
pkg_check_modules(skerry_needs QUIET IMPORTED_TARGET icu-uc libdeflate yaml-0.1)
if(NOT skerry_needs_FOUND)
  set(skerry_FOUND FALSE)
  set(skerry_NOT_FOUND_MESSAGE "Skerry needs ICU, libdeflate and libyaml; pkg-config does not find them all.")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/skerry-targets.cmake")
