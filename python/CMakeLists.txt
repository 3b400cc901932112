# The module `skerry`, in build/python. Without Python's headers or pybind11, it is left out.
if(NOT CMAKE_CROSSCOMPILING AND NOT SKERRY_LAST_LAYER)
  find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
endif()
if(Python_FOUND)
  find_package(pybind11 2.10 CONFIG QUIET)
endif()
if(NOT pybind11_FOUND)
  if(SKERRY_PYTHON_FOLDER)
    message(FATAL_ERROR "The Python module needs Python's headers and pybind11: python3-dev and pybind11-dev.")
  endif()
  return()
endif()

if(NOT SKERRY_PYTHON_FOLDER)  # setup.py names its own.
  set(SKERRY_PYTHON_FOLDER ${PROJECT_BINARY_DIR}/python/skerry)
endif()
pybind11_add_module(python_module NO_EXTRAS module.cpp)
set_target_properties(python_module PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${SKERRY_PYTHON_FOLDER})
target_link_libraries(python_module PRIVATE skerry)
target_compile_options(python_module PRIVATE ${SKERRY_WARNINGS} -O1)

file(GLOB sources CONFIGURE_DEPENDS skerry/*.py skerry/*.pyi skerry/py.typed)
file(MAKE_DIRECTORY ${SKERRY_PYTHON_FOLDER})
foreach(source IN LISTS sources)
  configure_file(${source} ${SKERRY_PYTHON_FOLDER}/ COPYONLY)
endforeach()

# Debian's place for packages. It is not part of `programs`, so an install without it still works.
set(place lib/python3/dist-packages/skerry)
install(TARGETS python_module DESTINATION ${place} OPTIONAL)
install(FILES ${sources} DESTINATION ${place})
