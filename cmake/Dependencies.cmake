set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
include(${CMAKE_CURRENT_LIST_DIR}/Zlib.cmake)
find_path(TNTAIM_UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(TNTAIM_FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
# Highway is used header-only, so that the library needs nothing at run time.
find_path(TNTAIM_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
file(STRINGS ${TNTAIM_HIGHWAY_INCLUDE_DIR}/hwy/detect_targets.h plain_neon
  REGEX "define HWY_NEON_WITHOUT_AES")
if(NOT plain_neon)
  # Debian 12's Highway lacks this target, so Arm gets the scalar kernels there.
  add_compile_definitions(HWY_NEON_WITHOUT_AES=0)
endif()

# Header-only fmt adds seconds to every file that formats anything, and its shared library would be
# needed at run time. So the library compiles fmt once, in a namespace that cannot clash with a
# user's own copy. Other releases of fmt want other instantiations, and stay header-only.
add_library(tntaim_fmt INTERFACE)
if(fmt_VERSION VERSION_GREATER_EQUAL 12.1 AND fmt_VERSION VERSION_LESS 13)
  target_include_directories(tntaim_fmt SYSTEM INTERFACE
    $<TARGET_PROPERTY:fmt::fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
  target_compile_definitions(tntaim_fmt INTERFACE
    "FMT_BEGIN_NAMESPACE=namespace fmt{inline namespace in_tntaim{" "FMT_END_NAMESPACE=}}")
else()
  target_link_libraries(tntaim_fmt INTERFACE fmt::fmt-header-only)
endif()
