# Fails if one of FILES includes a path that starts as FORBIDDEN does. See Layers.cmake.
foreach(file IN LISTS FILES)
  file(STRINGS ${file} lines ENCODING UTF-8
    REGEX "^[ \t]*#[ \t]*include[ \t]*[\"<]([.]+/)*(native/|include/)?(${FORBIDDEN})")
  foreach(line IN LISTS lines)
    message(SEND_ERROR
      " ${file}: ${line}\n"
      " The layer ${LAYER} may include only those before it in cmake/Layers.cmake.")
  endforeach()
endforeach()
