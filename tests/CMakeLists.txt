find_package(Catch2 REQUIRED)

add_library(test_support STATIC)
skerry_add_folders(test_support support)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE
  SKERRY_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" SKERRY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Catch2's macros are slow to optimise, and the time of a test goes to the library anyway.
target_compile_options(test_support PUBLIC -O0)
set_source_files_properties(support/island_faults.cpp PROPERTIES
  COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)
if(TARGET Catch2::Catch2WithMain AND Catch2_VERSION VERSION_GREATER_EQUAL 3)
  target_link_libraries(test_support PUBLIC skerry Catch2::Catch2WithMain)
else()
  target_sources(test_support PRIVATE main.cpp)
  target_link_libraries(test_support PUBLIC skerry Catch2::Catch2)
endif()

# One program for each folder of tests, so that they build and run side by side.
file(GLOB folders CONFIGURE_DEPENDS */*_test.cpp)
list(TRANSFORM folders REPLACE "^.*/([^/]+)/[^/]+$" "\\1")
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  add_executable(${folder}_tests)
  skerry_add_folders(${folder}_tests ${folder})
  target_link_libraries(${folder}_tests PRIVATE test_support)
  set_target_properties(${folder}_tests PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
    # Catch2 2 names a test by its line unless it has a counter, and one unit holds many files.
    COMPILE_DEFINITIONS CATCH_CONFIG_COUNTER)
  add_test(NAME ${folder} COMMAND ${folder}_tests)
endforeach()

# The system's Python, since that has Debian's Selenium.
add_test(NAME viewer COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/viewer/test_viewer.py)
set_tests_properties(viewer PROPERTIES ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

if(TARGET playtest)
  add_test(NAME window COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/play/test_window.py)
  set_tests_properties(window PROPERTIES ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()

# Only scripts/fuzz builds this, since it needs clang.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/driver/driver.cpp fuzz/harnesses.cpp)
target_link_libraries(fuzzer PRIVATE test_support)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
