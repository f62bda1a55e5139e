# Built only when bench/run asks. The yardstick is kept as it was written, so it is not formatted or linted.
add_executable(bare-pig EXCLUDE_FROM_ALL bare_pig.c)

add_executable(bench-search EXCLUDE_FROM_ALL search.c)
target_link_libraries(bench-search PRIVATE core)

add_npm_packages(bench-packages "${CMAKE_CURRENT_SOURCE_DIR}")
