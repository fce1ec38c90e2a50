name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  RUST: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  # First, so that a wrong tag or a new licence fails before the long builds.
  licences:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ env.RUST }}
      - name: Match the tag to the version
        if: github.ref_type == 'tag'
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')
          [[ $GITHUB_REF_NAME == "v$version" ]] || { echo "::error::Cargo.toml says $version"; exit 1; }
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - run: cargo about generate --locked --fail --config packaging/about.toml --output-file THIRD-PARTY.html packaging/about.hbs
      - uses: actions/upload-artifact@v6
        with:
          name: licences
          path: THIRD-PARTY.html
          if-no-files-found: error

  build:
    name: ${{ matrix.system }}
    needs: licences
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-latest
            # The binary needs a glibc as new as its builder's, and old images outlast old runners.
            container: ubuntu:22.04
            binary: target/release/sixmile
          - system: macos
            runner: macos-latest
            targets: aarch64-apple-darwin,x86_64-apple-darwin
            binary: target/sixmile
          - system: windows
            runner: windows-latest
            binary: target/release/sixmile.exe
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 150
    env:
      BINARY: ${{ matrix.binary }}
      # As Info.plist promises.
      MACOSX_DEPLOYMENT_TARGET: "11.0"
      # Spares players the Visual C++ redistributable.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - name: Install a linker
        if: matrix.container
        run: |
          apt-get update --quiet
          DEBIAN_FRONTEND=noninteractive apt-get install --quiet --yes --no-install-recommends build-essential ca-certificates curl git pkg-config
      - uses: actions/checkout@v5
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: ${{ env.RUST }}
          targets: ${{ matrix.targets }}
      - name: Build
        if: matrix.system != 'macos'
        run: cargo build --release --locked
      - name: Build for both architectures
        if: matrix.system == 'macos'
        run: |
          cargo build --release --locked --target aarch64-apple-darwin --target x86_64-apple-darwin
          lipo -create -output "$BINARY" target/{aarch64,x86_64}-apple-darwin/release/sixmile
      - name: See that it starts
        run: '"$BINARY" check maps/harrow-marches.ron'
      - uses: actions/download-artifact@v7
        with:
          name: licences
      - name: Bundle
        run: THIRD_PARTY=THIRD-PARTY.html packaging/bundle ${{ matrix.system }} "$BINARY" dist
      - uses: actions/upload-artifact@v6
        with:
          name: sixmile-${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: sixmile-*
          merge-multiple: true
      - name: Attach the archives to a draft
        run: |
          sha256sum sixmile-* >SHA256SUMS
          # A rerun may refill a draft, but never a published release.
          case $(gh release view "$GITHUB_REF_NAME" --json isDraft --jq .isDraft || true) in
            true) ;;
            false) echo "::error::$GITHUB_REF_NAME is already published"; exit 1 ;;
            *) gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Sixmile ${GITHUB_REF_NAME#v}" --notes "" ;;
          esac
          gh release upload "$GITHUB_REF_NAME" --clobber sixmile-* SHA256SUMS
