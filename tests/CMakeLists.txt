pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# The time goes in the program, so optimising the tests would only slow the build.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(support PUBLIC core PkgConfig::CMOCKA)
# Each test would take a second longer to link. Those in cli/ try the program as it is shipped.
target_link_options(support PUBLIC -fno-lto)

# Each C file in a folder here is one cmocka program: rules/pig.c is the test rules-pig.
file(GLOB programs CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*.c)
list(FILTER programs EXCLUDE REGEX "^(support|fuzz)/")
foreach(program IN LISTS programs)
    string(REGEX REPLACE "(.*)/(.*)\\.c" "\\1-\\2" name "${program}")
    add_executable(${name} ${program})
    target_link_libraries(${name} PRIVATE support)
    if(program MATCHES "^server/")
        target_link_libraries(${name} PRIVATE server)
    endif()
    if(NOT program MATCHES "^soak/")
        add_test(NAME ${name} COMMAND ${name})
    endif()
endforeach()

# Each cli/test_*.py drives the program as a player would.
file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script IN LISTS scripts)
    get_filename_component(name "${script}" NAME_WE)
    string(REPLACE "test_" "cli-" name "${name}")
    add_test(NAME ${name} COMMAND python3 -B "${script}")
    set_tests_properties(${name} PROPERTIES LABELS sanitized ENVIRONMENT
                         "SANDTABLE=$<TARGET_FILE:sandtable>;SANDTABLE_SANITIZED=${SANDTABLE_SANITIZE}")
endforeach()

# ./test runs a labelled test only on that build. The scripts are run under the sanitizers, unless they play or load
# too many games for that; a few do something different on each. scripts/soak runs the conformance suite at full effort.
set_tests_properties(cli-figures cli-install cli-layers cli-learn cli-manual cli-playtest cli-signature cli-sim
                     cli-backup cli-collection cli-lab cli-share cli-standing cli-words draw-sheets lab-compare
                     cli-fog cli-generals cli-habits conformance-generals conformance-secrets report-truth
                     cli-tonight
                     PROPERTIES LABELS optimised)
set_tests_properties(conformance-dice conformance-hand conformance-saves
                     workshop-sentences PROPERTIES LABELS sanitized)
set_tests_properties(cli-crowd cli-golden cli-limits cli-real_table PROPERTIES LABELS "")

# The longest start first, so that no core is left idle at the end.
set_tests_properties(report-truth conformance-play conformance-saves conformance-dice PROPERTIES COST 100)
set_tests_properties(cli-campaigns cli-cards cli-crowd cli-playtest cli-report cli-scenarios cli-sim cli-own_rulebooks
                     conformance-hand workshop-sentences PROPERTIES COST 50)
