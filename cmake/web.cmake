# The packages of web/package-lock.json, and what is built from them.
#
# A command that needs the packages depends on the file ${web_packages} and the target web-packages. They are installed
# in web/node_modules, once for all build folders, and again when the lockfile changes.

get_filename_component(web "${CMAKE_CURRENT_LIST_DIR}/../web" ABSOLUTE)
set(web_packages "${web}/node_modules/.installed")

if(CMAKE_SCRIPT_MODE_FILE)
    file(LOCK "${web}/.install.lock")
    file(SHA256 "${web}/package-lock.json" wanted)
    if(EXISTS "${web_packages}")
        file(READ "${web_packages}" installed)
    endif()
    if(NOT wanted STREQUAL "${installed}")
        execute_process(COMMAND "${NPM}" ci --include=dev --loglevel=error WORKING_DIRECTORY "${web}"
                        COMMAND_ERROR_IS_FATAL ANY)
        file(WRITE "${web_packages}" "${wanted}")
    endif()
    return()
endif()

find_program(NODE NAMES node nodejs REQUIRED)
find_program(NPM npm REQUIRED)

add_custom_target(web-packages
    COMMAND "${CMAKE_COMMAND}" "-DNPM=${NPM}" -P "${CMAKE_CURRENT_LIST_FILE}"
    BYPRODUCTS "${web_packages}"
    COMMENT "Checking the npm packages"
    VERBATIM)

# The icons and fonts of src/draw/svg/art.h.
file(GLOB art_tool CONFIGURE_DEPENDS "${web}/tools/*.ts")
set(art_source "${CMAKE_BINARY_DIR}/art.c")
add_custom_command(
    OUTPUT "${art_source}"
    COMMAND node_modules/.bin/esbuild tools/art.ts --bundle --platform=node --format=esm --target=node18
            --log-level=warning "--outfile=${CMAKE_BINARY_DIR}/art.mjs"
    COMMAND "${NODE}" "${CMAKE_BINARY_DIR}/art.mjs" "${art_source}"
    DEPENDS ${art_tool} "${web_packages}" web-packages
    WORKING_DIRECTORY "${web}"
    COMMENT "Extracting icons and fonts"
    VERBATIM)

# The browser client, as `const Embedded client_files[]`. Only the bundler knows which fonts it will write, so the
# folder is emptied first and embedded whole.
file(GLOB_RECURSE client_inputs CONFIGURE_DEPENDS "${web}/src/*")
set(client "${CMAKE_BINARY_DIR}/client")
set(client_source "${CMAKE_BINARY_DIR}/client_files.c")
# Rewritten only when the list changes, so that removing a file also rebuilds.
file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/client_inputs.txt" CONTENT "${client_inputs}" @ONLY)
add_custom_command(
    OUTPUT "${client_source}"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${client}"
    COMMAND node_modules/.bin/esbuild src/main.tsx --bundle --minify --target=es2020 --jsx=automatic
            --jsx-import-source=preact --loader:.woff2=file --loader:.woff=file "--asset-names=[name]" --public-path=/
            --log-level=warning "--outdir=${client}"
    COMMAND "${CMAKE_COMMAND}" -E copy src/index.html src/icon.svg src/manifest.webmanifest "${client}"
    COMMAND "${CMAKE_COMMAND}" -DNAME=client_files "-DOUTPUT=${client_source}" "-DFOLDER=${client}"
            -P "${CMAKE_CURRENT_LIST_DIR}/embed.cmake"
    DEPENDS ${client_inputs} "${CMAKE_BINARY_DIR}/client_inputs.txt" "${CMAKE_CURRENT_LIST_DIR}/embed.cmake"
            "${web_packages}" web-packages
    WORKING_DIRECTORY "${web}"
    COMMENT "Bundling the browser client"
    VERBATIM)
