find_package(CLI11 2.1 REQUIRED)

# commands/NAME.cpp defines NAME_command().
file(GLOB command_files CONFIGURE_DEPENDS commands/*.cpp)
set(declarations "")
set(calls "")
foreach(file IN LISTS command_files)
  cmake_path(GET file STEM name)
  string(APPEND declarations "Command ${name}_command();\n")
  string(APPEND calls "${name}_command(), ")
endforeach()
configure_file(commands.hpp.in generated/cli/commands.hpp @ONLY)

# All but main, so that tests can run the commands in their own process.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(tntaim_commands OBJECT ${sources})
tntaim_configure_target(tntaim_commands)
tntaim_check_includes(tntaim_commands cli)
tntaim_optimise_lightly(${sources})
target_include_directories(tntaim_commands PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(tntaim_commands
  PUBLIC tntaim::tntaim
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
# Slow as it is to compile, parser.cpp must be optimised too: the linker may pick its copy of
# std::string's functions for the whole program.
set_source_files_properties(parser.cpp PROPERTIES
  COMPILE_DEFINITIONS TNTAIM_VERSION="${PROJECT_VERSION}")

add_executable(tntaim_cli main.cpp)
tntaim_configure_target(tntaim_cli)
tntaim_link_standalone(tntaim_cli)
set_target_properties(tntaim_cli PROPERTIES OUTPUT_NAME tntaim)
target_link_libraries(tntaim_cli PRIVATE tntaim_commands)
