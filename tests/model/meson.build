unit_tests = ['board', 'count', 'editor']
