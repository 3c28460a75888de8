unit_suites += {'yaml': files('yaml_test.c')}

# A sanitizer has a malloc() of its own.
if yaml_dep.found() and cc.has_function('__libc_malloc') and get_option('b_sanitize') == 'none'
  test(
    'libyaml-allocations',
    executable('libyaml-allocations', 'libyaml_allocations.c', dependencies: mazeclue_dep),
    suite: 'unit',
  )
endif
