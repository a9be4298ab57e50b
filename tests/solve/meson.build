unit_tests = ['attempts', 'live-answer', 'scheduler', 'what-if']
