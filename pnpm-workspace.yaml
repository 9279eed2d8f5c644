packages:
  - packages/*
allowBuilds:
  esbuild: true
  protobufjs: false
# The examples import these by name. The root cannot depend on them, since npm installs it from git.
publicHoistPattern:
  - "@kready/*"
