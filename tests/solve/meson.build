unit_tests = ['live-answer', 'scheduler', 'what-if']
