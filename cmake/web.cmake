# The packages of web/package-lock.json, and what is built from them.
#
# A command that needs the packages depends on the file ${web_packages} and the target web-packages. They are installed
# in web/node_modules, once for all build folders, and again when the lockfile changes.

get_filename_component(web "${CMAKE_CURRENT_LIST_DIR}/../web" ABSOLUTE)
set(web_packages "${web}/node_modules/.installed")

if(CMAKE_SCRIPT_MODE_FILE)
    set(stamp "${FOLDER}/node_modules/.installed")
    file(LOCK "${FOLDER}/.install.lock")
    file(SHA256 "${FOLDER}/package-lock.json" wanted)
    if(EXISTS "${stamp}")
        file(READ "${stamp}" installed)
    endif()
    if(NOT wanted STREQUAL "${installed}")
        execute_process(COMMAND "${NPM}" ci --include=dev --loglevel=error WORKING_DIRECTORY "${FOLDER}"
                        COMMAND_ERROR_IS_FATAL ANY)
        file(WRITE "${stamp}" "${wanted}")
    endif()
    return()
endif()

find_program(NODE NAMES node nodejs REQUIRED)
find_program(NPM npm REQUIRED)

# A target that keeps a folder's node_modules as its lockfile says.
function(add_npm_packages target folder)
    add_custom_target(${target}
        COMMAND "${CMAKE_COMMAND}" "-DNPM=${NPM}" "-DFOLDER=${folder}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        BYPRODUCTS "${folder}/node_modules/.installed"
        COMMENT "Checking the npm packages"
        VERBATIM)
endfunction()

add_npm_packages(web-packages "${web}")

# The icons and fonts of src/draw/svg/art.h.
file(GLOB art_tool CONFIGURE_DEPENDS "${web}/tools/*.ts")
set(art_source "${CMAKE_BINARY_DIR}/art.c")
add_custom_command(
    OUTPUT "${art_source}"
    COMMAND node_modules/.bin/esbuild tools/art.ts --bundle --platform=node --format=cjs --target=node18
            --log-level=warning "--outfile=${CMAKE_BINARY_DIR}/art.cjs"
    COMMAND "${NODE}" "${CMAKE_BINARY_DIR}/art.cjs" "${art_source}"
    DEPENDS ${art_tool} "${web_packages}" web-packages
    WORKING_DIRECTORY "${web}"
    COMMENT "Extracting icons and fonts"
    VERBATIM)

# The players' pages of the manual, which the client imports as "manual-pages".
file(GLOB manual_inputs CONFIGURE_DEPENDS "${web}/../docs/*.md" "${web}/../docs/*/*.md" "${web}/../*.md")
set(manual "${CMAKE_BINARY_DIR}/manual.json")
file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/manual_inputs.txt" CONTENT "${manual_inputs}" @ONLY)
add_custom_command(
    OUTPUT "${manual}"
    COMMAND node_modules/.bin/esbuild tools/manual.ts --bundle --platform=node --format=cjs --target=node18
            --log-level=warning "--outfile=${CMAKE_BINARY_DIR}/manual.cjs"
    COMMAND "${NODE}" "${CMAKE_BINARY_DIR}/manual.cjs" .. "${manual}"
    DEPENDS ${manual_inputs} "${CMAKE_BINARY_DIR}/manual_inputs.txt" "${web}/tools/manual.ts"
            "${web}/src/manual/address.ts" "${web_packages}" web-packages
    WORKING_DIRECTORY "${web}"
    COMMENT "Turning the manual into HTML"
    VERBATIM)

set(bundle node_modules/.bin/esbuild --bundle --minify --target=es2020,safari15.4,chrome108,edge108,firefox121
    --log-level=warning)
set(bundle_client ${bundle} --splitting --format=esm --jsx=automatic --jsx-import-source=preact
    --loader:.woff2=file --loader:.woff=file "--asset-names=[name]" "--alias:manual-pages=${manual}")
set(bundle_start node_modules/.bin/esbuild src/start.js --minify --target=es5 --log-level=warning)
set(bundle_tool node_modules/.bin/esbuild --bundle --platform=node --format=esm --target=node18 --log-level=warning)

# The browser client, as `const Embedded client_files[]`. Only the bundler knows which fonts it will write, so the
# folder is emptied first and embedded whole.
file(GLOB_RECURSE client_inputs CONFIGURE_DEPENDS "${web}/src/*")
set(client "${CMAKE_BINARY_DIR}/client")
set(client_inputs_used "${CMAKE_BINARY_DIR}/client_metafile.json")
set(client_source "${CMAKE_BINARY_DIR}/client_files.c")
# Rewritten only when the list changes, so that removing a file also rebuilds.
file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/client_inputs.txt" CONTENT "${client_inputs}" @ONLY)
add_custom_command(
    OUTPUT "${client_source}"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf "${client}"
    COMMAND ${bundle_client} src/main.tsx "--outdir=${client}" "--metafile=${client_inputs_used}"
    COMMAND ${bundle_start} "--outdir=${client}"
    COMMAND "${CMAKE_COMMAND}" -E copy src/index.html src/icon.svg src/manifest.webmanifest "${client}"
    COMMAND "${CMAKE_COMMAND}" -DNAME=client_files "-DOUTPUT=${client_source}" "-DFOLDER=${client}"
            -P "${CMAKE_CURRENT_LIST_DIR}/embed.cmake"
    DEPENDS ${client_inputs} "${CMAKE_BINARY_DIR}/client_inputs.txt" "${CMAKE_CURRENT_LIST_DIR}/embed.cmake"
            "${manual}" "${web_packages}" web-packages
    WORKING_DIRECTORY "${web}"
    COMMENT "Bundling the browser client"
    VERBATIM)
