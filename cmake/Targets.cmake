# The flags that every target of ours is built with.
function(tntaim_configure_target target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/native)
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:tntaim_fmt>)
  target_compile_options(${target} PRIVATE
    # Java never fuses a multiply with an add, so neither may we.
    -ffp-contract=off -fno-fast-math
    # Lets sqrt be one instruction; no result changes.
    -fno-math-errno
    -Wall -Wextra -Wpedantic -Wshadow
    $<$<BOOL:${TNTAIM_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()

# With TNTAIM_PRECOMPILE_HEADERS, the targets of one group share these headers and the standard ones,
# parsed once. They must all have the same options.
function(tntaim_precompile target group)
  cmake_parse_arguments(PARSE_ARGV 2 shared "" "" "HEADERS;OPTIONS")
  if(NOT TNTAIM_PRECOMPILE_HEADERS)
    return()
  endif()
  set(parsed tntaim_precompiled_${group})
  if(NOT TARGET ${parsed})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
    add_library(${parsed} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
    tntaim_configure_target(${parsed})
    target_compile_options(${parsed} PRIVATE ${shared_OPTIONS})
    target_include_directories(${parsed} SYSTEM PRIVATE ${TNTAIM_HIGHWAY_INCLUDE_DIR})
    target_precompile_headers(${parsed} PRIVATE
      <algorithm> <chrono> <cmath> <filesystem> <functional> <list> <map> <memory> <mutex> <optional>
      <ostream> <ranges> <set> <span> <string> <unordered_map> <unordered_set> <vector>
      ${shared_HEADERS})
  endif()
  target_precompile_headers(${target} REUSE_FROM ${parsed})
endfunction()

# Adds every source file of the calling folder, and of those below it, to a target, as glue code.
function(tntaim_add_folder target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  tntaim_optimise_lightly(${sources})
endfunction()

# Optimises files lightly. For glue code, which at -O3 takes twice as long to compile.
function(tntaim_optimise_lightly)
  set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
endfunction()
