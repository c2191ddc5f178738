# Builds one small layer in a copy of the project: as it is, and with each wrong include in turn.
# Takes SOURCE, the project; SCRATCH, a folder to replace; and OPTIONS, to configure with.
file(REMOVE_RECURSE ${SCRATCH})
foreach(part CMakeLists.txt cmake examples include native)
  file(COPY ${SOURCE}/${part} DESTINATION ${SCRATCH})
endforeach()
execute_process(COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET
  COMMAND ${CMAKE_COMMAND} -S ${SCRATCH} -B ${SCRATCH}/build ${OPTIONS} -DTNTAIM_BUILD_CLI=OFF
          -DTNTAIM_BUILD_JNI=OFF -DTNTAIM_BUILD_TESTS=OFF -DTNTAIM_INSTALL=OFF)
set(build ${CMAKE_COMMAND} --build ${SCRATCH}/build --target tntaim_rules)
execute_process(COMMAND ${build} COMMAND_ERROR_IS_FATAL ANY OUTPUT_QUIET)

set(file ${SCRATCH}/native/rules/version.cpp)
file(READ ${file} original)
foreach(path "\"world/section.hpp\"" "\"../world/section.hpp\"" <tntaim/solve.hpp>)
  file(WRITE ${file} "#include ${path}\n${original}")
  execute_process(COMMAND ${build} RESULT_VARIABLE failed OUTPUT_VARIABLE said ERROR_VARIABLE said)
  if(NOT failed OR NOT said MATCHES "version.cpp: #include ${path}")
    message(FATAL_ERROR "The build did not refuse #include ${path}:\n${said}")
  endif()
endforeach()
file(REMOVE_RECURSE ${SCRATCH})
