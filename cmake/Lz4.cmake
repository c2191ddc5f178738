# Compiles lz4.c into our archive where its source is given, so that what we build runs on machines
# without LZ4. Otherwise links the system's library.
set(TNTAIM_LZ4_SOURCE "$ENV{TNTAIM_LZ4_SOURCE}" CACHE PATH "A folder that holds lz4.c and lz4.h")
if(TNTAIM_LZ4_SOURCE)
  target_sources(tntaim_io PRIVATE ${TNTAIM_LZ4_SOURCE}/lz4.c)
  # It is valid C++, which spares a second compiler. Its functions are not exported.
  set_source_files_properties(${TNTAIM_LZ4_SOURCE}/lz4.c PROPERTIES
    LANGUAGE CXX COMPILE_OPTIONS "-w;$<$<CONFIG:Release>:-O1>" COMPILE_DEFINITIONS LZ4LIB_VISIBILITY=)
  target_include_directories(tntaim_io SYSTEM BEFORE PRIVATE ${TNTAIM_LZ4_SOURCE})
else()
  find_path(TNTAIM_LZ4_INCLUDE_DIR lz4.h REQUIRED)
  find_library(TNTAIM_LZ4_LIBRARY lz4 REQUIRED)
  target_include_directories(tntaim_io SYSTEM PRIVATE ${TNTAIM_LZ4_INCLUDE_DIR})
  target_link_libraries(tntaim PRIVATE ${TNTAIM_LZ4_LIBRARY})
endif()
