unit_tests = ['methods', 'stepping']
