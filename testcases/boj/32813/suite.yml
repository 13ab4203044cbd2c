type: Batch
timelimit: 1s
memorylimit: 2048MB
match: Lines
extend:
  - { type: Text, path: ., in: /*.in, out: /*.out }
