find_package(Qt6 REQUIRED COMPONENTS Test Network)
pkg_check_modules(geos REQUIRED IMPORTED_TARGET geos)
find_package(box2d REQUIRED)

# Debian's matplotlib belongs to Debian's Python, whatever comes first on the path.
find_program(REBOND_PYTHON python3 HINTS /usr/bin NO_CMAKE_PATH NO_CACHE)
set(programs REBOND_PROGRAM="$<TARGET_FILE:rebond>" REBOND_PYTHON="${REBOND_PYTHON}")

# One program holds every suite, since linking is slow. Each *_test.cpp is one suite, and one test for CTest.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*)
add_executable(rebond_tests ${suites} ${support})
set_target_properties(rebond_tests PROPERTIES AUTOMOC ON)
target_link_libraries(rebond_tests PRIVATE rebond_gui rebond_resources Qt6::Test Qt6::Network PkgConfig::geos box2d::box2d)
target_compile_definitions(rebond_tests PRIVATE REBOND_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                ${programs})
target_compile_options(rebond_tests PRIVATE -O0) # they compile in half the time, and run the optimised libraries
add_dependencies(rebond_tests rebond)
set(longSuites every_lab_test grading_test) # each of their functions is a test, so that they run side by side
foreach(suite IN LISTS suites)
  cmake_path(GET suite STEM name)
  if(name IN_LIST longSuites)
    string(APPEND listing "rebond_add_each_function(\"$<TARGET_FILE:rebond_tests>\" ${name})\n")
  else()
    add_test(NAME ${name} COMMAND rebond_tests ${name})
  endif()
endforeach()
file(GENERATE OUTPUT long_suites.cmake CONTENT "include(\"${PROJECT_SOURCE_DIR}/cmake/EachFunction.cmake\")\n${listing}")
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_BINARY_DIR}/long_suites.cmake)

option(REBOND_FUZZ "Build the fuzz targets, which need Clang" OFF)
if(REBOND_FUZZ)
  foreach(reader scene lesson number archive table)
    add_executable(fuzz_${reader} fuzz/${reader}.cpp)
    target_link_libraries(fuzz_${reader} PRIVATE rebond_labs)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()

option(REBOND_BENCHMARKS "Build the benchmarks, which need Google Benchmark, Chipmunk and Boost" OFF)
if(REBOND_BENCHMARKS)
  find_package(benchmark REQUIRED)
  find_library(CHIPMUNK chipmunk REQUIRED)
  find_package(Boost REQUIRED)
  file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*)
  add_executable(rebond_bench ${benchmarks} support/random_shapes.cpp support/box2d_world.cpp)
  target_link_libraries(rebond_bench PRIVATE rebond_gui rebond_resources Qt6::Test benchmark::benchmark
                                             box2d::box2d Boost::headers ${CHIPMUNK})
  set_source_files_properties(benchmarks/odeint_flight.cpp PROPERTIES COMPILE_OPTIONS -O3)
  target_compile_definitions(rebond_bench PRIVATE ${programs})
  add_dependencies(rebond_bench rebond)
endif()
