add_executable(bench EXCLUDE_FROM_ALL bench.cpp)
target_link_libraries(bench PRIVATE skerry)
set_target_properties(bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
