# Each C file in tests/fuzz is a libFuzzer target. scripts/fuzz runs them for long; the tests run them briefly.

# Tracing comparisons helps the fuzzer through what reads text, and only slows what plays and draws.
if(SANDTABLE_FUZZ)
    file(GLOB_RECURSE untraced src/board/*.c src/draw/*.c src/lab/*.c src/players/*.c src/rules/*.c src/wargame/*.c)
    set_source_files_properties(${untraced} PROPERTIES COMPILE_OPTIONS -fno-sanitize-coverage=trace-cmp)
endif()

file(GLOB fuzz_sources CONFIGURE_DEPENDS tests/fuzz/*.c)
foreach(source IN LISTS fuzz_sources)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(fuzz-${name} "${source}")
    target_link_libraries(fuzz-${name} PRIVATE core)
    target_compile_options(fuzz-${name} PRIVATE -fsanitize=fuzzer-no-link)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    if(SANDTABLE_TESTS)
        add_test(NAME fuzz-${name}
                 COMMAND "${PROJECT_SOURCE_DIR}/tests/fuzz/run" "${CMAKE_BINARY_DIR}" ${name} -seed=1 -runs=100 -keep_seed=1)
    endif()
endforeach()

# It edits positions as the conformance suite does.
target_sources(fuzz-rulebook PRIVATE tests/support/vary.c)
target_include_directories(fuzz-rulebook PRIVATE tests)
