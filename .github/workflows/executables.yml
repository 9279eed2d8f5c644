name: Executables
on: [push, pull_request]
permissions:
  contents: read
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm run executable
      - run: dist/kready check --local -f examples/shop.yaml
      - uses: actions/upload-artifact@v4
        with:
          name: kready-${{ runner.os }}-${{ runner.arch }}
          path: dist/kready*
