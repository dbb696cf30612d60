# Installs the man page. It is made in the folder `scratch`, from loam.1.in and from what `program`
# says to --help, so the two cannot differ.

function(ask answer)
  execute_process(COMMAND "${program}" ${ARGN} OUTPUT_VARIABLE text RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "Cannot write the man page, as ${program} failed: ${status}")
  endif()
  string(REPLACE "\\" "\\e" text "${text}")
  string(REPLACE "-" "\\-" text "${text}")
  set(${answer} "${text}" PARENT_SCOPE)
endfunction()

# Adds a section to `commands`, from a subcommand's usage line, summary and options.
function(describe)
  ask(help ${ARGN})
  string(REGEX REPLACE "Usage: ([^\n]*)\n" ".SS \"\\1\"\n" help "${help}")
  string(REPLACE "\n\n" "\n" help "${help}")
  string(REGEX REPLACE "\n  ([^ ]+) ([^ ]*) +" "\n.TP\n\\\\fB\\1\\\\fR \\\\fI\\2\\\\fR\n\\\\&"
    help "${help}")
  set(commands "${commands}${help}" PARENT_SCOPE)
endfunction()

ask(version --version)
string(STRIP "${version}" version)
ask(usage --help)
string(REGEX MATCHALL "\n  loam [a-z]+" lines "${usage}")

# An option before --help makes it the launcher's.
set(commands "")
describe(--renderer=gpu --help)
foreach(line ${lines})
  string(REGEX MATCH "[a-z]+$" name "${line}")
  describe(${name} --help)
endforeach()

# Several installs may be under way at once.
string(RANDOM unique)
set(page "${scratch}/loam-${unique}.1")
configure_file("${CMAKE_CURRENT_LIST_DIR}/loam.1.in" "${page}" @ONLY)
file(ARCHIVE_CREATE OUTPUT "${page}.gz" PATHS "${page}" FORMAT raw COMPRESSION GZip)
file(INSTALL "${page}.gz" TYPE FILE RENAME loam.1.gz
  DESTINATION "${CMAKE_INSTALL_PREFIX}/share/man/man1")
file(REMOVE "${page}" "${page}.gz")
