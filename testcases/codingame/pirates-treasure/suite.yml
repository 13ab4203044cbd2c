type: Batch
timelimit: 1s # default
memorylimit: 768MB
match: Lines
extend:
  - { type: Text, path: ., in: /*.in, out: /*.out }
