# Installs the library into an empty folder, builds EXAMPLE against it as a project of its own, and checks what that does.
include("${CMAKE_CURRENT_LIST_DIR}/../../support/commands.cmake")
set(scratch "${BUILD}/tests/installed-example")
file(REMOVE_RECURSE "${scratch}")
file(MAKE_DIRECTORY "${scratch}")

run("${CMAKE_COMMAND}" --install "${BUILD}" --component embedding --prefix "${scratch}/staged")
# It must work from wherever it is moved to.
file(RENAME "${scratch}/staged" "${scratch}/prefix")
run("${CMAKE_COMMAND}" -S "${EXAMPLE}" -B build -G "${GENERATOR}" "-DCMAKE_PREFIX_PATH=${scratch}/prefix"
    "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Wpedantic -Werror")
run("${CMAKE_COMMAND}" --build build)

run(build/gallery "${EXAMPLE}/gallery.trp" embedded.take)
foreach(visitor Ann Bob Cleo)
    expect("Guard has warned ${visitor}")
endforeach()

run("${TROUPE}" why embedded.take Guard --at 8s)
expect("Security proposes it: ")
expect("is too near the statue")

# The take can be made again without the program.
run("${TROUPE}" run embedded.take -o again.take)
foreach(table tracks events)
    run("${TROUPE}" export embedded.take --format ${table} -o embedded.csv)
    run("${TROUPE}" export again.take --format ${table} -o again.csv)
    run("${CMAKE_COMMAND}" -E compare_files embedded.csv again.csv)
endforeach()

file(REMOVE_RECURSE "${scratch}")
