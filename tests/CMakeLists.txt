find_package(Catch2 3 QUIET)
if(NOT Catch2_FOUND)
  message(WARNING "The tests are not built, because Catch2 3 is missing. scripts/test installs it.")
  return()
endif()

# One program for each folder that holds *_test.cpp files: tests/solve gives bin/solve_tests.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM test_sources REPLACE "/.*" "" OUTPUT_VARIABLE areas)
list(REMOVE_DUPLICATES areas)
if(NOT TNTAIM_BUILD_CLI)
  list(REMOVE_ITEM areas cli)
endif()

foreach(area IN LISTS areas)
  file(GLOB sources CONFIGURE_DEPENDS ${area}/*.cpp)
  add_executable(${area}_tests ${sources})
  tntaim_configure_target(${area}_tests)
  target_compile_options(${area}_tests PRIVATE -O0)
  tntaim_precompile(${area}_tests tests HEADERS <catch2/catch_test_macros.hpp> OPTIONS -O0)
  target_include_directories(${area}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${area}_tests PRIVATE
    tntaim::tntaim Catch2::Catch2WithMain nlohmann_json::nlohmann_json ZLIB::ZLIB)
  # Tests find examples/ and ../shared from the project's root.
  add_test(NAME ${area} COMMAND ${area}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()

if(TARGET cli_tests)
  add_dependencies(cli_tests tntaim_cli)
  # As a macro the path would differ from clone to clone, and miss the compiler cache.
  set_tests_properties(cli PROPERTIES ENVIRONMENT TNTAIM_PROGRAM=$<TARGET_FILE:tntaim_cli>)
  if(TARGET tntaim_commands)
    target_link_libraries(cli_tests PRIVATE tntaim_commands)
  endif()
endif()

# It sees only the public headers, and leaves out the fields that were added since.
add_executable(released_program released/program.cpp released/declarations.cpp)
target_compile_options(released_program PRIVATE -O0)
target_link_libraries(released_program PRIVATE tntaim::tntaim)
set_target_properties(released_program PROPERTIES CXX_STANDARD 20)
add_test(NAME released COMMAND released_program)

set(options -G${CMAKE_GENERATOR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
  -DTNTAIM_LZ4_SOURCE=${TNTAIM_LZ4_SOURCE} -DCMAKE_BUILD_TYPE=Debug)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} "-DOPTIONS=${options}"
  -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/layers
  -P ${CMAKE_CURRENT_SOURCE_DIR}/layers/wrong_include.cmake)
