unit_tests = ['attempts', 'live-answer', 'scheduler']
