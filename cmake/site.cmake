# The whole program as a static site, in the folder SANDTABLE_SITE. scripts/site configures this with Emscripten.

set(SANDTABLE_SITE "${CMAKE_BINARY_DIR}/site" CACHE PATH "Where the site is written")

include(cmake/libraries.cmake)
# platform/web/vfs.c stands for the system. Threads take turns, and never within a call to SQLite.
target_compile_definitions(sqlite PRIVATE SQLITE_OS_OTHER SQLITE_THREADSAFE=0 SQLITE_TEMP_STORE=3)
target_compile_options(sqlite PRIVATE -Os)

file(GLOB platform_sources CONFIGURE_DEPENDS src/platform/web/*.c)
target_sources(core PRIVATE ${platform_sources} src/platform/posix/clock.c)
target_link_libraries(core PUBLIC libraries)
# For fopencookie.
set_source_files_properties(src/platform/web/blobs.c PROPERTIES COMPILE_DEFINITIONS _GNU_SOURCE)
# Safari has had these since version 15.
target_compile_options(core PRIVATE -msign-ext -mnontrapping-fptoint -mbulk-memory)
# A call costs more than in native code, so the files of play are optimised together. The rest would only grow.
set(play_sources ${core_sources})
list(FILTER play_sources INCLUDE REGEX "/src/(board|house|rules|wargame)/")
set_source_files_properties(${play_sources} PROPERTIES COMPILE_OPTIONS -flto)

file(GLOB site_sources CONFIGURE_DEPENDS src/site/*.c)
add_executable(program ${site_sources})
target_link_libraries(program PRIVATE core)

set(exports malloc free site_databases site_ask turns_run turns_are_left crew_hear_task crew_hear_answer)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)
# Preparing every function to wait for a crew would halve the speed of play. The linker finds those that lead to a wait
# by name; these lead to one through a pointer. The compiler may have merged some into their callers.
set(waiting dynCall_vi run_fiber serve_visit call_route route serve handle route_move run_job)
list(JOIN waiting , waiting)
set(imports "${web}/src/site/worker/imports.js")
target_link_options(program PRIVATE
    --no-entry -sENVIRONMENT=worker -sMODULARIZE -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sLLD_REPORT_UNDEFINED
    -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH
    -sASYNCIFY -sASYNCIFY_IGNORE_INDIRECT -sASYNCIFY_ADD=${waiting}
    -sEXPORTED_FUNCTIONS=${exports} "SHELL:--js-library ${imports}")
set_target_properties(program PROPERTIES LINK_DEPENDS "${imports}")

set(code "${CMAKE_BINARY_DIR}/code")
set(site_inputs_used "${CMAKE_BINARY_DIR}/site_metafile.json")
add_custom_target(site
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${code}"
    COMMAND ${bundle_client} src/site/main.tsx "--outdir=${code}" "--metafile=${site_inputs_used}"
    COMMAND ${bundle_start} "--outdir=${code}"
    COMMAND ${bundle} worker=src/site/worker/main.ts src/site/worker/offline.ts "--entry-names=[name]"
            "--alias:sandtable-program=$<TARGET_FILE:program>" "--outdir=${code}"
    COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_BINARY_DIR}/program.wasm" "${code}"
    COMMAND ${bundle_tool} tools/notices.ts tools/site.ts --out-extension:.js=.mjs "--outdir=${CMAKE_BINARY_DIR}"
    COMMAND "${NODE}" "${CMAKE_BINARY_DIR}/notices.mjs" "${site_inputs_used}" "${code}/licences.txt"
            ${library_licences} /usr/share/doc/emscripten/copyright
    COMMAND "${NODE}" "${CMAKE_BINARY_DIR}/site.mjs" "${code}" "${SANDTABLE_SITE}"
    DEPENDS program "${manual}" web-packages
    WORKING_DIRECTORY "${web}"
    COMMENT "Putting the site together"
    VERBATIM)
