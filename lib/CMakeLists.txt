find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(skerry_needs REQUIRED IMPORTED_TARGET icu-uc libdeflate yaml-0.1)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_path(STB_INCLUDE_DIR stb_truetype.h PATH_SUFFIXES stb REQUIRED)

add_library(skerry STATIC)
add_library(skerry::skerry ALIAS skerry)
# So that it links into an engine's plug-in. With its symbols hidden, that costs the programs nothing.
set_target_properties(skerry PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
# A folder may include only those before it. scripts/check-includes reads this list.
set(SKERRY_LAYERS core os stats island level/file sim pilot scenario battle replay render experiment
  level/export level/search report play skerry)
if(SKERRY_LAST_LAYER)  # scripts/test-determinism builds many times, and needs no later ones.
  string(REGEX MATCH "^.*;${SKERRY_LAST_LAYER}" SKERRY_LAYERS "${SKERRY_LAYERS}")
endif()
skerry_add_folders(skerry ${SKERRY_LAYERS})

target_include_directories(skerry PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_include_directories(skerry SYSTEM PUBLIC $<BUILD_INTERFACE:${STB_INCLUDE_DIR}>)
target_include_directories(skerry SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_compile_options(skerry PRIVATE ${SKERRY_WARNINGS})
# Only a debug build refers to Highway's shared library. See core/highway.hpp.
target_link_options(skerry PUBLIC $<BUILD_INTERFACE:$<$<PLATFORM_ID:Linux>:LINKER:--as-needed>>)
# Users of the installed library see no header of these, but they link each one that is outside
# BUILD_INTERFACE. So scripts/packaging/ names those too, for the CMake package and for the .deb.
target_link_libraries(skerry
  PUBLIC $<BUILD_INTERFACE:fmt::fmt> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  PRIVATE $<BUILD_INTERFACE:Boost::headers> fmt::fmt hwy::hwy PkgConfig::skerry_needs
          Threads::Threads $<BUILD_INTERFACE:${CSV_LIBRARY}> $<INSTALL_INTERFACE:csv>)

# These take next to none of a command's time, and compile much sooner so.
foreach(folder experiment report play)
  set_source_files_properties(
    ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/skerry.dir/Unity/unity_${folder}_cxx.cxx
    PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
endforeach()

# Highway includes these files in themselves once for each instruction set.
set_source_files_properties(island/noise.cpp sim/crowd/kernels.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The lettering's font is copied into the programs.
find_file(SKERRY_FONT DejaVuSans-Bold.ttf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF)
set_source_files_properties(render/canvas/font.cpp PROPERTIES
  COMPILE_DEFINITIONS SKERRY_FONT_FILE="${SKERRY_FONT}"
  OBJECT_DEPENDS ${SKERRY_FONT}
  SKIP_UNITY_BUILD_INCLUSION ON)

# So is the viewer's page, with its style and its scripts.
file(GLOB scripts CONFIGURE_DEPENDS render/viewer/*.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts} render/viewer/page.css render/viewer/page.html)
foreach(file IN LISTS scripts)
  file(READ ${file} text)
  string(APPEND script "${text}\n")
endforeach()
file(READ render/viewer/page.css style)
file(READ render/viewer/page.html page)
string(CONFIGURE "${page}" page @ONLY)
file(CONFIGURE OUTPUT generated/viewer_page.cpp @ONLY CONTENT [[
#include <string_view>
namespace skerry { extern const std::string_view kViewerPage = R"page(@page@)page"; }
]])
target_sources(skerry PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated/viewer_page.cpp)

# The identity of the simulator: all the source that a stored run depends on.
file(GLOB_RECURSE simulator CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  core/*pp island/*pp level/file/*pp sim/*pp pilot/*pp scenario/*pp battle/*pp
  experiment/runner/batch.*pp experiment/runner/store*pp replay/bytes.hpp)
set(identity ${CMAKE_CURRENT_BINARY_DIR}/generated/identity.cpp)
add_custom_command(OUTPUT ${identity}
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${simulator}" -DOUTPUT=${identity} -P identity.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS identity.cmake ${simulator} VERBATIM)
target_sources(skerry PRIVATE ${identity})
