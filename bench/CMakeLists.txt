# Each source file is a program of its own: engine.cpp becomes bench_engine. bench/run runs them all.

find_package(benchmark REQUIRED)

get_directory_property(layers DIRECTORY "${PROJECT_SOURCE_DIR}/src" BUILDSYSTEM_TARGETS)
list(FILTER layers INCLUDE REGEX "^serpiente_")

add_custom_target(benchmarks)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(bench_${name} "${source}")
  target_link_libraries(bench_${name} PRIVATE ${layers} benchmark::benchmark_main)
  warn(bench_${name})
  add_dependencies(benchmarks bench_${name})
endforeach()

# This one counts the heap's bytes as well as time, and prints its own table.
add_executable(bench_growth growth/cost.cpp growth/main.cpp growth/samples.cpp)
target_link_libraries(bench_growth PRIVATE serpiente_draw)
target_link_options(bench_growth PRIVATE LINKER:--wrap=malloc,--wrap=realloc,--wrap=free)
warn(bench_growth)
add_dependencies(benchmarks bench_growth)

# These two play whole games for minutes, so bench/run leaves them out. See docs/autopilot.md.
add_executable(bench_pilots pilots/main.cpp)
add_executable(bench_tuner pilots/tuner.cpp)
foreach(target bench_pilots bench_tuner)
  target_link_libraries(${target} PRIVATE serpiente_store)
  warn(${target})
  add_dependencies(benchmarks ${target})
endforeach()

# This one works out the campaign's stars. See docs/campaign.md.
add_executable(bench_levels levels/main.cpp)
target_link_libraries(bench_levels PRIVATE serpiente_store)
warn(bench_levels)
add_dependencies(benchmarks bench_levels)

# These two measure online play, on the tests' simulated network and over real sockets.
set(support "${PROJECT_SOURCE_DIR}/tests/support")
add_executable(bench_online_netcode online/netcode.cpp
  "${support}/simulated_network.cpp" "${support}/simulated_room.cpp")
target_include_directories(bench_online_netcode PRIVATE "${PROJECT_SOURCE_DIR}/tests")
add_executable(bench_online_load online/load.cpp)
foreach(target bench_online_netcode bench_online_load)
  target_link_libraries(${target} PRIVATE serpiente_net serpiente_store serpiente_ipc)
  warn(${target})
  add_dependencies(benchmarks ${target})
endforeach()
