# Builds the command's executable and the provider for each system. A tag vVERSION also drafts a release of them.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, platform: linux_amd64 }
          - { os: ubuntu-24.04-arm, platform: linux_arm64 }
          - { os: macos-15-intel, platform: darwin_amd64 }
          - { os: macos-15, platform: darwin_arm64 }
          - { os: windows-2025, platform: windows_amd64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: opentofu/setup-opentofu@v1
        with:
          tofu_wrapper: false
      - run: npm run executable
      - run: dist/kready check --local -f examples/shop.yaml
      - run: npm run provider
      - name: Apply with the provider
        working-directory: dist
        run: |
          cat > main.tf <<'END'
          terraform {
            required_providers { kready = { source = "terraform.local/kready/kready" } }
          }
          resource "kready_wait" "it" { enabled = false }
          END
          tofu init -plugin-dir=provider
          tofu apply -auto-approve
      - run: cp "dist/kready${{ matrix.suffix }}" "dist/provider/release/kready_${{ matrix.platform }}${{ matrix.suffix }}"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/provider/release/*_${{ matrix.platform }}*

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: The tag is the provider's version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./packages/terraform-provider/package.json").version')"
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: node scripts/set-up.js
      - run: npx tsx packages/terraform-provider/scripts/sum-release.ts release
      - name: Sign the checksums
        env:
          KEY: ${{ secrets.GPG_PRIVATE_KEY }}
          PASSPHRASE: ${{ secrets.GPG_PASSPHRASE }}
        run: |
          gpg --batch --import <<<"$KEY"
          gpg --batch --pinentry-mode loopback --passphrase-fd 0 --detach-sign release/*_SHA256SUMS <<<"$PASSPHRASE"
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "" release/*
        env:
          GH_TOKEN: ${{ github.token }}
