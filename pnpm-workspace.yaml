packages:
  - packages/*
allowBuilds:
  esbuild: true
  protobufjs: false
overrides:
  # The CEL library's own `matches` is never called. This keeps its cut-down fork of re2js out of the bundles.
  "@bufbuild/cel>@bufbuild/re2": npm:re2js@2.12.0
