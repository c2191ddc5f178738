set(layers base rules world physics sim cannon solve observe models io)
list(TRANSFORM layers APPEND /*.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layers} bridge/*.cpp)
list(FILTER sources EXCLUDE REGEX "/bridge/jni/")

file(GLOB_RECURSE glue io/*.cpp bridge/*.cpp base/encoding.cpp base/files.cpp)
tntaim_optimise_lightly(${glue})

add_library(tntaim STATIC ${sources})
add_library(tntaim::tntaim ALIAS tntaim)
tntaim_configure_target(tntaim)
target_include_directories(tntaim PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_include_directories(tntaim SYSTEM PRIVATE ${TNTAIM_HIGHWAY_INCLUDE_DIR})
target_link_libraries(tntaim PRIVATE
  Threads::Threads
  ZLIB::ZLIB
  $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
include(io/scene/Examples.cmake)

if(TNTAIM_BUILD_CLI)
  add_subdirectory(cli)
endif()
if(TNTAIM_BUILD_JNI)
  add_subdirectory(bridge/jni)
endif()
