# What `cmake --install` and `cpack` give. docs/install.md lists it.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(data_folder ${CMAKE_INSTALL_DATADIR}/skerry)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/skerry)

install(TARGETS balance islandgen render-frames simrun)
if(TARGET playtest)
  install(TARGETS playtest)
endif()
install(PROGRAMS ${PROJECT_SOURCE_DIR}/apps/balance-slurm TYPE BIN)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/configs DESTINATION ${data_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/examples DESTINATION ${data_folder} USE_SOURCE_PERMISSIONS)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC USE_SOURCE_PERMISSIONS)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md copyright TYPE DOC)

# The notices of the libraries that are compiled into the programs, where Debian keeps them.
foreach(package libboost-dev libcli11-dev libhwy-dev libimgui-dev libstb-dev nlohmann-json3-dev pybind11-dev)
  install(FILES /usr/share/doc/${package}/copyright OPTIONAL
    DESTINATION ${CMAKE_INSTALL_DOCDIR}/third-party/${package})
endforeach()

if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  set(schema ${PROJECT_BINARY_DIR}/skerry.schema.json)
  add_custom_command(OUTPUT ${schema} COMMAND simrun --schema -o ${schema} DEPENDS simrun VERBATIM)
  add_custom_target(schema ALL DEPENDS ${schema})
  add_dependencies(programs schema)
  install(FILES ${schema} DESTINATION ${data_folder})
endif()

# The library, for find_package(skerry).
target_compile_features(skerry INTERFACE cxx_std_17)
install(TARGETS skerry EXPORT skerry INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/lib/skerry/skerry.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/skerry)
install(EXPORT skerry FILE skerry-targets.cmake NAMESPACE skerry:: DESTINATION ${package_folder})
write_basic_package_version_file(skerry-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES skerry-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/skerry-config-version.cmake
  DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_VERBATIM_VARIABLES ON)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS  # Whatever the builder's umask.
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  set(CPACK_PACKAGE_CONTACT "Skerry" CACHE STRING "The .deb's maintainer, as Name <address>")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "The programs islandgen, simrun, balance, render-frames and playtest, with\nexample scenarios, their JSON Schema, a static C++ library and a Python module.")
  # This finds what the programs load. The list adds what it takes to link the static library.
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libcsv-dev, libdeflate-dev, libfmt-dev, libhwy-dev, libicu-dev, libyaml-dev, pkgconf")
  # What only playtest loads is recommended, so that a server can do without it.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, libsdl2-2.0-0, libstb0")
  set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/headless-depends.cmake)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, python3-pandas, slurm-client")
  include(CPack)
endif()
