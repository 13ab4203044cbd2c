type: Batch
timelimit: 10s
match: Lines
extend:
  - { type: Text, path: ., in: /*.in, out: /*.out }
