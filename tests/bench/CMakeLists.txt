find_package(benchmark REQUIRED)

add_executable(tntaim_bench main.cpp work.cpp)
tntaim_configure_target(tntaim_bench)
target_link_libraries(tntaim_bench PRIVATE tntaim::tntaim benchmark::benchmark)
