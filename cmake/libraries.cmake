# The target `libraries`, for a system that has none of its own: each is built from Debian's source of it, which
# scripts/library-sources unpacks. Their own builds spend longer in probing the compiler than this does in compiling.

set(SANDTABLE_SOURCES "${PROJECT_SOURCE_DIR}/build/sources" CACHE PATH "Where the libraries' sources are")
add_library(libraries INTERFACE)
set(library_licences "")

# library(NAME FOLDER [HEADERS folder...] [DEFINE definition...] FILES pattern...), each within the library's own folder.
function(library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 its "" "" "HEADERS;DEFINE;FILES")
    set(root "${SANDTABLE_SOURCES}/${folder}")
    if(NOT EXISTS "${root}")
        message(FATAL_ERROR "There is no ${root}. Run scripts/library-sources.")
    endif()
    list(TRANSFORM its_FILES PREPEND "${root}/")
    list(TRANSFORM its_HEADERS PREPEND "${root}/")
    file(GLOB files ${its_FILES})
    add_library(${name} STATIC ${files})
    set_target_properties(${name} PROPERTIES C_EXTENSIONS ON COMPILE_OPTIONS -w)
    target_include_directories(${name} SYSTEM PUBLIC "${root}" ${its_HEADERS} "${CMAKE_BINARY_DIR}/configured")
    target_compile_definitions(${name} PRIVATE ${its_DEFINE})
    target_link_libraries(libraries INTERFACE ${name})
    set(library_licences ${library_licences} "${root}/debian/copyright" PARENT_SCOPE)
endfunction()

function(configure_header from to)
    configure_file("${SANDTABLE_SOURCES}/${from}" "configured/${to}" @ONLY)
endfunction()

library(yaml libyaml HEADERS include FILES src/*.c
        DEFINE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=0 YAML_VERSION_STRING="0.2")

library(jansson jansson HEADERS src FILES src/*.c DEFINE HAVE_STDINT_H)
file(CONFIGURE OUTPUT configured/jansson_private_config.h CONTENT "")
block()
    set(json_inline inline)
    set(json_have_long_long 1)
    set(json_have_localeconv 0)
    set(json_have_atomic_builtins 1)
    set(json_have_sync_builtins 0)
    configure_header(jansson/src/jansson_config.h.in jansson_config.h)
endblock()

library(utf8proc utf8proc FILES utf8proc.c)

library(z zlib FILES adler32.c crc32.c deflate.c inf*.c trees.c zutil.c)

library(png libpng1.6 FILES png.c pngerror.c pngget.c pngmem.c pngr*.c pngset.c pngtrans.c pngw*.c)
target_link_libraries(png PRIVATE z)
configure_header(libpng1.6/scripts/pnglibconf.h.prebuilt pnglibconf.h)

# The files that are left out are its programs, and those that others include.
set(jpeg_parts capimin capistd carith ccoefct ccolor cdctmgr chuff cinit cmainct cmarker cmaster comapi cparam cphuff
    cprepct csample ctrans aricom dapimin dapistd darith datadst datasrc dcoefct dcolor ddctmgr dhuff dinput dmainct dmarker
    dmaster dmerge dphuff dpostct dsample dtrans error fdct* idct* quant* utils memmgr memnobs simd_none)
list(TRANSFORM jpeg_parts REPLACE "(.+)" "j\\1.c")
library(jpeg libjpeg-turbo FILES ${jpeg_parts})
block()
    set(JPEG_LIB_VERSION 62)
    set(VERSION 2)
    set(LIBJPEG_TURBO_VERSION_NUMBER 2000000)
    set(BITS_IN_JSAMPLE 8)
    set(C_ARITH_CODING_SUPPORTED 1)
    set(D_ARITH_CODING_SUPPORTED 1)
    set(MEM_SRCDST_SUPPORTED 1)
    set(INLINE inline)
    set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
    foreach(header jconfig.h jconfigint.h jversion.h)
        configure_header(libjpeg-turbo/${header}.in ${header})
    endforeach()
endblock()

library(sqlite sqlite3 FILES sqlite3.c
        DEFINE SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED SQLITE_OMIT_SHARED_CACHE SQLITE_OMIT_WAL
               SQLITE_OMIT_UTF16 SQLITE_DEFAULT_MEMSTATUS=0)
