# QCustomPlot comes with no CMake package, and each system names its Qt 6 build differently. Failing a library,
# its two source files are compiled: -DQCustomPlot_ROOT=FOLDER says where they are.
pkg_check_modules(QCustomPlotHint QUIET qcustomplot-qt6)
find_path(QCustomPlot_INCLUDE_DIR qcustomplot.h HINTS ${QCustomPlotHint_INCLUDE_DIRS})
find_file(QCustomPlot_CODE qcustomplot.cpp PATHS ${QCustomPlot_INCLUDE_DIR} NO_DEFAULT_PATH)
find_library(QCustomPlot_CODE NAMES QCustomPlotQt6 qcustomplot-qt6 qcustomplot2 qcustomplot
             HINTS ${QCustomPlotHint_LIBRARY_DIRS})

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(QCustomPlot REQUIRED_VARS QCustomPlot_CODE QCustomPlot_INCLUDE_DIR)

if(QCustomPlot_CODE MATCHES "\\.cpp$")
  # Its header shows moc a namespace as a class, which fails to compile with recent Qt. So moc runs in disguise.
  set(header ${QCustomPlot_INCLUDE_DIR}/qcustomplot.h)
  add_custom_command(OUTPUT moc_qcustomplot.cpp DEPENDS ${header}
                     COMMAND Qt6::moc -UQ_MOC_RUN ${header} -o moc_qcustomplot.cpp VERBATIM)
  add_library(qcustomplot STATIC ${QCustomPlot_CODE} moc_qcustomplot.cpp)
  # Its warnings are not ours to mend.
  set_target_properties(qcustomplot PROPERTIES COMPILE_OPTIONS -w COMPILE_WARNING_AS_ERROR OFF)
  target_link_libraries(qcustomplot PRIVATE Qt6::Widgets Qt6::PrintSupport)
else()
  add_library(qcustomplot INTERFACE)
  target_compile_definitions(qcustomplot INTERFACE QCUSTOMPLOT_USE_LIBRARY)
  target_link_libraries(qcustomplot INTERFACE ${QCustomPlot_CODE})
endif()
target_include_directories(qcustomplot SYSTEM INTERFACE ${QCustomPlot_INCLUDE_DIR})
add_library(QCustomPlot::QCustomPlot ALIAS qcustomplot)
