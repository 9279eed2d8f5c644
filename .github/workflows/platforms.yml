# The tests that need no control plane, on the systems that `.ci/run` cannot reach.
name: Platforms
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  windows:
    runs-on: windows-latest
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm test -- test/windows packages/engine packages/policies test/cli/files.test.ts
  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm test -- packages/engine packages/policies test/cli/files.test.ts test/cli/connection test/cli/probes
