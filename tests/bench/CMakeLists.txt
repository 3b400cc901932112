# Each source is one benchmark, NAME_bench, which scripts/bench runs from the root of the checkout.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name}_bench EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name}_bench PRIVATE skerry)
  add_dependencies(${name}_bench programs)
  set_target_properties(${name}_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()

# Without DetourCrowd, only the benchmark that runs it fails to build.
target_link_libraries(battles_bench PRIVATE Detour DetourCrowd)
