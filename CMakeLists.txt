cmake_minimum_required(VERSION 3.25)
file(STRINGS lib/core/version.hpp version_line REGEX "kVersion =")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS lib/core/version.hpp)
project(skerry VERSION ${version} LANGUAGES CXX
  DESCRIPTION "Balance a tactical squad game by simulating its battles")

option(SKERRY_TESTS "Build the tests, which need Catch2" OFF)
option(SKERRY_UNITY "Compile each folder as one unit: a quicker build, and a quicker tick" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug or RelWithDebInfo" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# A fused multiply-add rounds once where other CPUs round twice, so it would change results.
# Dropping errno changes no result, and makes sqrt one instruction.
add_compile_options(-ffp-contract=off -fno-math-errno)
set(SKERRY_WARNINGS -Wall -Wextra -Wconversion -Wshadow)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # GCC 12 raises it falsely inside std::string.
endif()

# Adds the sources in and under each folder to a target, as one unit per folder.
function(skerry_add_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SKERRY_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/tests/fuzz/driver/")
    target_sources(${target} PRIVATE ${sources})
    string(MAKE_C_IDENTIFIER ${folder} unit)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
  endforeach()
endfunction()

add_subdirectory(lib)
add_subdirectory(apps)
add_subdirectory(python)
add_subdirectory(scripts/packaging)
add_subdirectory(tests/bench)
add_subdirectory(tests/determinism)
if(SKERRY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
