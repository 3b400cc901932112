# scripts/test-determinism builds this in many ways, and compares what it prints.
add_executable(determinism_probe EXCLUDE_FROM_ALL probe.cpp)
target_link_libraries(determinism_probe PRIVATE skerry)
target_compile_options(determinism_probe PRIVATE ${SKERRY_WARNINGS})
set_target_properties(determinism_probe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
