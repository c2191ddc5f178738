# Only jni.h is needed, and it is the same for every system; portable/jni_md.h covers the rest.
find_program(TNTAIM_JAVAC javac NO_CMAKE_FIND_ROOT_PATH)
set(jdk_of_javac "")
if(TNTAIM_JAVAC)
  file(REAL_PATH ${TNTAIM_JAVAC} javac)
  cmake_path(GET javac PARENT_PATH jdk_bin)
  set(jdk_of_javac ${jdk_bin}/../include)
endif()
find_path(TNTAIM_JNI_INCLUDE_DIR jni.h
  HINTS $ENV{JAVA_HOME}/include ${jdk_of_javac}
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(NOT TNTAIM_JNI_INCLUDE_DIR)
  message(FATAL_ERROR
    "jni.h was not found. Set JAVA_HOME to a JDK, or configure with -DTNTAIM_BUILD_JNI=OFF.")
endif()

add_library(tntaim_jni SHARED)
tntaim_configure_target(tntaim_jni)
tntaim_add_folder(tntaim_jni)
tntaim_link_standalone(tntaim_jni)
target_include_directories(tntaim_jni SYSTEM PRIVATE portable ${TNTAIM_JNI_INCLUDE_DIR})
target_link_libraries(tntaim_jni PRIVATE tntaim::tntaim nlohmann_json::nlohmann_json)

set(folder ${PROJECT_BINARY_DIR}/natives/${TNTAIM_PLATFORM})
set_target_properties(tntaim_jni PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${folder}
  RUNTIME_OUTPUT_DIRECTORY ${folder})
if(WIN32)
  set_target_properties(tntaim_jni PROPERTIES PREFIX "")
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(tntaim_jni PRIVATE -Wl,--version-script=${exports})
  set_target_properties(tntaim_jni PROPERTIES LINK_DEPENDS ${exports})
  if(NOT TNTAIM_SANITIZE)
    # A missing function fails the link, not a server's start.
    target_link_options(tntaim_jni PRIVATE LINKER:-z,defs)
  endif()
endif()
