find_package(CLI11 2.1 REQUIRED)

# All but main, so that tests can run the commands in their own process.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(tntaim_commands OBJECT ${sources})
tntaim_configure_target(tntaim_commands)
tntaim_check_includes(tntaim_commands cli)
tntaim_optimise_lightly(${sources})
target_link_libraries(tntaim_commands
  PUBLIC tntaim::tntaim
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
# Slow as it is to compile, parser.cpp must be optimised too: the linker may pick its copy of
# std::string's functions for the whole program.
set_source_files_properties(parser/parser.cpp PROPERTIES
  COMPILE_DEFINITIONS TNTAIM_VERSION="${PROJECT_VERSION}")

add_executable(tntaim_cli main.cpp)
tntaim_configure_target(tntaim_cli)
tntaim_link_standalone(tntaim_cli)
set_target_properties(tntaim_cli PROPERTIES OUTPUT_NAME tntaim)
target_link_libraries(tntaim_cli PRIVATE tntaim_commands)
