subdir('surveillance')
subdir('princesses')
subdir('judge')
subdir('editor')
