packages:
  - packages/*
allowBuilds:
  esbuild: true
  protobufjs: false
# The examples import these by name. The root cannot depend on them, since npm installs it from git.
publicHoistPattern:
  - "@kready/*"
overrides:
  # The CEL library's own `matches` is never called. This keeps its cut-down fork of re2js out of the bundles.
  "@bufbuild/cel>@bufbuild/re2": npm:re2js@2.12.0
