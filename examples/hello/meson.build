# Built here so that they are linted; tests/install builds and runs them as a user would.
foreach name : ['hello-maze', 'hello-monster', 'hello-clue', 'hello-bot']
  executable(name, name + '.c', dependencies: mazeclue_dep)
endforeach
