cmake_minimum_required(VERSION 3.25)
project(sandtable VERSION 1.0.0 LANGUAGES C)

option(SANDTABLE_TESTS "Build the tests" OFF)
option(SANDTABLE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SANDTABLE_SANITIZE_THREADS "Build with ThreadSanitizer, unoptimised" OFF)
option(SANDTABLE_FUZZ "Build the fuzzers, with the sanitizers; needs clang" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2")

# -ffp-contract=off keeps the lab's figures the same under every compiler.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla
                    -Wwrite-strings -Wno-missing-field-initializers -Werror -ffp-contract=off)
add_compile_definitions(_XOPEN_SOURCE=700 SANDTABLE_VERSION="${PROJECT_VERSION}")
if(SANDTABLE_FUZZ)
    if(NOT CMAKE_C_COMPILER_ID MATCHES "Clang")
        message(FATAL_ERROR "SANDTABLE_FUZZ needs clang: set CMAKE_C_COMPILER.")
    endif()
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(SANDTABLE_SANITIZE OR SANDTABLE_FUZZ)
    add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()
if(SANDTABLE_SANITIZE_THREADS)
    add_compile_options(-O0 -g1 -fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()

include(cmake/embed.cmake)
embed_files(built_in_scenarios "scenarios/*.yaml")
embed_files(built_in_rulebooks "rulebooks/*.yaml")
embed_files(built_in_ready_rules "ready-rules/*.yaml")
embed_files(rulebook_parts "rulebooks/parts/*.yaml")
embed_files(built_in_weights "learned/*.weights")
embed_text(usual_characters generals/characters.yaml)
embed_text(usual_plans generals/plans.yaml)
embed_text(usual_missions tonight/missions.yaml)
embed_text(usual_twists tonight/twists.yaml)
embed_text(usual_periods tonight/periods.yaml)
include(cmake/web.cmake)

# Globbed, so that a new rule set is one folder and one line in src/rules/registry.c.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER core_sources EXCLUDE REGEX "/src/(cli|server|site|platform/[a-z]+)/[^/]+$")
add_library(core STATIC ${core_sources} ${built_in_scenarios} ${built_in_rulebooks} ${built_in_weights}
            ${built_in_ready_rules} ${usual_characters} ${usual_plans} ${usual_missions} ${usual_twists} ${usual_periods}
            ${rulebook_parts} ${art_source})
target_include_directories(core PUBLIC src)

if(EMSCRIPTEN)
    include(cmake/site.cmake)
    return()
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CORE REQUIRED IMPORTED_TARGET yaml-0.1 jansson>=2.13 sqlite3>=3.38 libutf8proc libjpeg libpng)
pkg_check_modules(EDIT REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(SERVER REQUIRED IMPORTED_TARGET libmicrohttpd libqrencode)

file(GLOB platform_sources CONFIGURE_DEPENDS src/platform/posix/*.c)
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
file(GLOB server_sources CONFIGURE_DEPENDS src/server/*.c)
target_sources(core PRIVATE ${platform_sources})
target_link_libraries(core PUBLIC PkgConfig::CORE Threads::Threads m)

# For the number of cores that the process may use.
set_source_files_properties(src/platform/posix/threads.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)

# A step of Agincourt is so short that calls between its files are a tenth of it, so they are optimised together.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    set(march_sources agincourt.c battle.c english.c french.c position.c)
    list(TRANSFORM march_sources PREPEND src/rules/agincourt/)
    set_source_files_properties(${march_sources} PROPERTIES COMPILE_OPTIONS "-flto;-ffat-lto-objects")
endif()

add_library(server STATIC ${server_sources})
target_link_libraries(server PUBLIC core PkgConfig::SERVER)
# For the list of network interfaces, and locks that belong to an open file.
target_compile_definitions(server PUBLIC _GNU_SOURCE)

add_executable(sandtable ${cli_sources} ${client_source})
target_link_libraries(sandtable PRIVATE server PkgConfig::EDIT)
# For the size of the terminal.
target_compile_definitions(sandtable PRIVATE _GNU_SOURCE)

add_subdirectory(bench)
include(cmake/install.cmake)

if(SANDTABLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(SANDTABLE_FUZZ OR (SANDTABLE_SANITIZE AND CMAKE_C_COMPILER_ID MATCHES "Clang"))
    include(cmake/fuzz.cmake)
endif()
