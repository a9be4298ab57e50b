unit_tests = ['interface']
unit_test_deps = [declare_dependency(link_with: public_lib)]
