# A project of its own, since it needs clang and every file built differently. See scripts/fuzz.
cmake_minimum_required(VERSION 3.24)
project(tntaim_fuzz LANGUAGES CXX)

set(TNTAIM_SANITIZE address,undefined,float-cast-overflow)
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -fsanitize=fuzzer-no-link)
add_subdirectory(../.. tntaim)

# What parses no bytes is seldom reached, and builds in half the time unoptimised.
set(folders solve physics sim models bridge observe io/report io/plot)
list(TRANSFORM folders REPLACE "(.+)" "../../native/\\1/*.cpp")
file(GLOB_RECURSE seldom ${folders})
set_property(SOURCE ${seldom} TARGET_DIRECTORY tntaim APPEND PROPERTY COMPILE_OPTIONS -O0)

add_executable(fuzzer fuzzer.cpp ../io/samples.cpp)
target_compile_features(fuzzer PRIVATE cxx_std_20)
target_include_directories(fuzzer PRIVATE ../../native ..)
target_compile_options(fuzzer PRIVATE -O0 -fsanitize=${TNTAIM_SANITIZE} -fno-sanitize-recover=all)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer,${TNTAIM_SANITIZE})

find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
target_link_libraries(fuzzer PRIVATE tntaim::tntaim nlohmann_json::nlohmann_json ZLIB::ZLIB)
