# embed_files(NAME PATTERN) compiles the matching files into the program as `const Embedded NAME[]`
# (src/base/embedded.h), and sets the variable NAME to the C file that holds them.
# embed_text(NAME FILE) does the same for one file, as `const char NAME[]`.
#
# As a script it takes NAME, OUTPUT, and either a TEXT, FILES or a FOLDER, whose files keep their extensions.

if(CMAKE_SCRIPT_MODE_FILE AND TEXT)
    file(READ "${TEXT}" bytes HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    file(WRITE "${OUTPUT}" "const char ${NAME}[] = {${bytes}0};\n")
    return()
endif()

if(CMAKE_SCRIPT_MODE_FILE)
    set(name_part NAME_WLE)
    if(FOLDER)
        file(GLOB FILES "${FOLDER}/*")
        set(name_part NAME)
    endif()
    set(arrays "")
    set(entries "")
    set(index 0)
    foreach(file IN LISTS FILES)
        file(READ "${file}" bytes HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
        get_filename_component(stem "${file}" ${name_part})
        file(SHA1 "${file}" digest)
        string(APPEND arrays "static const unsigned char file_${index}[] = {${bytes}0};\n")
        string(APPEND entries "    {\"${stem}\", (const char *)file_${index}, sizeof file_${index} - 1, \"${digest}\"},\n")
        math(EXPR index "${index} + 1")
    endforeach()
    file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n${arrays}const Embedded ${NAME}[] = {\n${entries}    {0},\n};\n")
    return()
endif()

function(embed_files name pattern)
    file(GLOB files CONFIGURE_DEPENDS "${pattern}")
    set(output "${CMAKE_BINARY_DIR}/${name}.c")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DOUTPUT=${output}" "-DFILES=${files}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS ${files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding ${pattern}"
        VERBATIM)
    set(${name} "${output}" PARENT_SCOPE)
endfunction()

function(embed_text name file)
    set(output "${CMAKE_BINARY_DIR}/${name}.c")
    add_custom_command(
        OUTPUT "${output}"
        COMMAND "${CMAKE_COMMAND}" "-DNAME=${name}" "-DOUTPUT=${output}" "-DTEXT=${CMAKE_SOURCE_DIR}/${file}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        DEPENDS "${file}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
        COMMENT "Embedding ${file}"
        VERBATIM)
    set(${name} "${output}" PARENT_SCOPE)
endfunction()
