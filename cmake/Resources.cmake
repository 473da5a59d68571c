# All that the program carries inside itself: the course, the model's source, translations, icons, MathJax.
add_library(rebond_resources OBJECT)
target_link_libraries(rebond_resources PUBLIC Qt6::Core)

function(rebond_embed name base)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/${base}/)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  qt_add_resources(rebond_resources ${name} PREFIX /${name} BASE ${PROJECT_SOURCE_DIR}/${base} FILES ${files})
endfunction()

rebond_embed(course lessons/course *.md *.json *.png *.svg)
rebond_embed(exercises lessons/exercises *.md *.json)
rebond_embed(web app/handout/web *.js *.css)
rebond_embed(tasks lessons/tasks *.md *.py *.js *.cpp)
rebond_embed(programs lessons/programs *.py *.html *.cpp)
rebond_embed(harness app/coding/harness harness.*)
rebond_embed(glossary lessons/glossary *.md)
rebond_embed(source "." model/*.h)
rebond_embed(widgets views/widgets *.qss *.svg)

set(catalogues ${PROJECT_SOURCE_DIR}/translations/rebond_fr.ts ${PROJECT_SOURCE_DIR}/translations/rebond_en.ts)
qt_add_lrelease(rebond_resources TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(rebond_resources i18n PREFIX /i18n BASE ${PROJECT_BINARY_DIR} FILES ${compiled})

# MathJax is fetched from its lock file and bundled in the build folder. No bundle is kept in the project.
find_program(NODE NAMES node nodejs REQUIRED)
find_program(NPM NAMES npm.cmd npm REQUIRED)
set(recipe ${PROJECT_SOURCE_DIR}/views/render/mathjax)
set(workshop ${PROJECT_BINARY_DIR}/mathjax)
set(ingredients package.json package-lock.json typeset.js build.cjs course.cjs)
list(TRANSFORM ingredients PREPEND ${recipe}/)
file(MAKE_DIRECTORY ${workshop})
add_custom_command(
  OUTPUT ${workshop}/bundle.js ${workshop}/font.json
  DEPENDS ${ingredients}
  COMMAND ${CMAKE_COMMAND} -E copy ${ingredients} .
  COMMAND ${NPM} ci --ignore-scripts --no-audit --no-fund --loglevel=error
  COMMAND ${NODE} build.cjs
  WORKING_DIRECTORY ${workshop}
  COMMENT "Bundling MathJax")
qt_add_resources(rebond_resources mathjax PREFIX /mathjax BASE ${workshop} FILES ${workshop}/bundle.js ${workshop}/font.json)

# The course's formulas are found by the program's own reader, and typeset now.
add_executable(list_formulas ${recipe}/main.cpp)
target_link_libraries(list_formulas PRIVATE rebond_labs)
file(GLOB texts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lessons/course/*/*.md ${PROJECT_SOURCE_DIR}/lessons/exercises/*/*/*.md)
add_custom_command(
  OUTPUT ${workshop}/formulas.json
  DEPENDS list_formulas ${texts}
  COMMAND list_formulas ${workshop}/formulas.json ${texts})
add_custom_command(
  OUTPUT ${workshop}/course.json
  DEPENDS ${workshop}/formulas.json ${workshop}/bundle.js
  COMMAND ${NODE} course.cjs
  WORKING_DIRECTORY ${workshop}
  COMMENT "Typesetting the course")
qt_add_resources(rebond_resources typeset PREFIX /mathjax BASE ${workshop} FILES ${workshop}/course.json)
