subdir('svg')
subdir('yaml')
