# The layers under native/, in order. Each may include only itself and those before it.
set(TNTAIM_LAYERS base rules world physics machinery sim cannon solve design observe models io)
# These may include every layer, but not each other.
set(TNTAIM_DOORS cli bridge)

# The layer of each public header. One that is not listed holds plain data, which all may use.
set(TNTAIM_HEADERS_OF_rules rules)
set(TNTAIM_HEADERS_OF_world block world)
set(TNTAIM_HEADERS_OF_cannon cannon predict scan)
set(TNTAIM_HEADERS_OF_solve solve)
set(TNTAIM_HEADERS_OF_design design plan site)
set(TNTAIM_HEADERS_OF_observe observed)
set(TNTAIM_HEADERS_OF_models models)
set(TNTAIM_HEADERS_OF_io export format import saved_world)

# Makes the target's build fail if a file of native/LAYER includes what it may not. The compiler
# cannot tell, since public headers share one folder and "../" passes any include path.
function(tntaim_check_includes target layer)
  set(later ${TNTAIM_LAYERS} ${TNTAIM_DOORS})
  if(layer IN_LIST TNTAIM_DOORS)
    set(later ${TNTAIM_DOORS})
  else()
    list(FIND later ${layer} index)
    list(SUBLIST later ${index} -1 later)
  endif()
  list(REMOVE_ITEM later ${layer})
  set(forbidden "")
  foreach(other IN LISTS later)
    list(TRANSFORM TNTAIM_HEADERS_OF_${other} REPLACE "(.+)" "tntaim/\\1[.]hpp"
      OUTPUT_VARIABLE headers)
    list(APPEND forbidden ${other}/ ${headers})
  endforeach()
  list(JOIN forbidden "|" forbidden)

  set(folder ${PROJECT_SOURCE_DIR}/native/${layer})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp ${folder}/*.inc)
  list(TRANSFORM TNTAIM_HEADERS_OF_${layer} REPLACE "(.+)" "include/tntaim/\\1.hpp"
    OUTPUT_VARIABLE headers)
  foreach(header IN LISTS headers)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${header})
      list(APPEND files ${PROJECT_SOURCE_DIR}/${header})
    endif()
  endforeach()
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${layer}.checked)
  add_custom_command(OUTPUT ${stamp} DEPENDS ${files} ${script} VERBATIM
    COMMENT "Checking the includes of ${layer}"
    COMMAND ${CMAKE_COMMAND} -DLAYER=${layer} -DFORBIDDEN=${forbidden} "-DFILES=${files}"
            -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp})
  target_sources(${target} PRIVATE ${stamp})
endfunction()
