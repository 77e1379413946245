name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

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
          - runner: ubuntu-latest
            system: linux-x86_64
            options: --zig --compatibility manylinux2014
          - runner: windows-latest
            system: windows-x86_64
          - runner: macos-latest
            system: macos-arm64
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      # Otherwise the binary would need Visual C++'s runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: rustup default 1.95.0
      - run: cargo test --locked --no-fail-fast
      - run: pip install --requirement .ci/packagers.txt
      - run: .ci/package ${{ matrix.system }} ${{ matrix.options }}
      - run: .ci/wheel target/dist/*.whl target/installed
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.system }}
          path: target/dist

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95.0
      - run: .ci/cross node web/bundle/site.js site
      - run: tar -czf site.tar.gz site
      - uses: actions/upload-artifact@v4
        with:
          name: dist-site
          path: site.tar.gz
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  release:
    if: github.ref_type == 'tag'
    needs: [build, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          merge-multiple: true
      - run: sha256sum -- *.whl *.zip *.tar.gz >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  publish-site:
    if: github.ref_type == 'tag'
    needs: [build, site]
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
