lib_sources += files('bot.c', 'seating.c', 'yardsticks.c')

subdir('expert')
