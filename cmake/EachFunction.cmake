# Read by CTest. The suite itself is asked for its functions, so that none can be forgotten.
function(rebond_add_each_function program suite)
  execute_process(COMMAND ${program} ${suite} -functions OUTPUT_VARIABLE printed)
  string(REGEX MATCHALL "[A-Za-z0-9_]+" functions "${printed}")
  if(NOT functions)
    add_test(${suite} ${program} ${suite}) # it is not built or cannot start, which this will report
  endif()
  foreach(function IN LISTS functions)
    add_test(${suite}.${function} ${program} ${suite} ${function})
    set_tests_properties(${suite}.${function} PROPERTIES COST 100) # long ones start first
  endforeach()
endfunction()
