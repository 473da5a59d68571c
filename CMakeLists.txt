cmake_minimum_required(VERSION 3.25)
project(Rebond VERSION 0.1.0 LANGUAGES CXX)

option(REBOND_WARNINGS_AS_ERRORS "Fail the build on any warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_COMPILE_WARNING_AS_ERROR ${REBOND_WARNINGS_AS_ERRORS})
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
if(NOT MSVC)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  # No fused multiply-add, so that a run gives the same bits on every processor.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
  # Nothing here is a shared library, so a function may be inlined although the code is position-independent.
  add_compile_options(-fno-semantic-interposition)
endif()

include(cmake/QuickBuild.cmake)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Charts Svg Qml LinguistTools)
find_package(PkgConfig REQUIRED)
find_package(QCustomPlot REQUIRED)
pkg_check_modules(muparser REQUIRED IMPORTED_TARGET muparser)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(cminpack REQUIRED IMPORTED_TARGET cminpack)
find_library(CSV_LIBRARY csv REQUIRED)
pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52)
pkg_check_modules(jsc REQUIRED IMPORTED_TARGET javascriptcoregtk-4.1)

include(cmake/Layer.cmake)

# Dependencies run one way: app -> views -> lessons -> model.
rebond_layer(rebond_model FOLDERS model)
rebond_layer(rebond_labs FOLDERS lessons/text lessons/data lessons/scene lessons/format views/figure views/editing views/run views/labs
             LINK rebond_model Qt6::Core PkgConfig::muparser PkgConfig::cmark PkgConfig::zip PkgConfig::cminpack ${CSV_LIBRARY}
             PRECOMPILE <QCoreApplication> <QJsonObject> <QRegularExpression> <algorithm> <cmath> <span>)
rebond_layer(rebond_gui FOLDERS views/render views/widgets app MOC
             LINK rebond_labs Qt6::Widgets Qt6::PrintSupport Qt6::Charts Qt6::Svg Qt6::Qml
                  QCustomPlot::QCustomPlot PkgConfig::cgif PkgConfig::rsvg
             PRECOMPILE <QApplication> <QDialog> <QJsonObject> <QPainter> <span>)
include(cmake/Resources.cmake)

add_executable(rebond app/main.cpp)
target_link_libraries(rebond PRIVATE rebond_gui rebond_resources)

add_executable(rebond-js app/coding/script_host/main.cpp)
target_link_libraries(rebond-js PRIVATE PkgConfig::jsc)
target_compile_options(rebond-js PRIVATE -fno-sanitize=all) # the engine scans the stack, which a sanitizer moves
target_link_options(rebond-js PRIVATE -fno-sanitize=all)
add_dependencies(rebond rebond-js)

include(cmake/Package.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
