pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(support STATIC ${support_sources})
target_include_directories(support PUBLIC .)
target_compile_definitions(support PUBLIC TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(support PUBLIC core PkgConfig::CMOCKA)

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
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
                         "SANDTABLE=$<TARGET_FILE:sandtable>;SANDTABLE_SANITIZED=${SANDTABLE_SANITIZE}")
endforeach()

# What is installed is the optimised build.
set_tests_properties(cli-install PROPERTIES DISABLED ${SANDTABLE_SANITIZE})

# The longest start first, so that no core is left idle at the end.
set_tests_properties(cli-figures conformance-play conformance-saves conformance-dice PROPERTIES COST 100)
set_tests_properties(cli-sim cli-scenarios cli-campaigns conformance-hand PROPERTIES COST 50)
