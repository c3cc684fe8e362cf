# Builds the archives and attaches them to a release: that of the tag, or a draft when run by hand on a branch.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions: {}

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest on offer, since a program may need a glibc as new as its builder's.
          - { name: linux, runner: ubuntu-22.04, command: scripts/package }
          # From Linux, as scripts/test-windows builds it.
          - { name: windows, runner: ubuntu-24.04, command: scripts/package --target x86_64-pc-windows-gnu }
          - { name: macos, runner: macos-15, command: scripts/package }
          - { name: web, runner: ubuntu-24.04, command: scripts/web }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - name: Read the version, which a tag must name
        run: |
          version=$(cargo pkgid --locked --package executor | sed 's/.*[#@]//')
          echo "VERSION=$version" >>"$GITHUB_ENV"
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version." >&2
            exit 1
          fi
      - name: Build
        run: ${{ matrix.command }}
      - name: Zip the web folder
        if: matrix.name == 'web'
        working-directory: dist
        run: zip -q -r -9 -X "escape-$VERSION-web.zip" web
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: dist/escape-*
          if-no-files-found: error
          compression-level: 0

  # Only this job may write, and it runs none of the project's code or its dependencies'.
  release:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the archives
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum escape-* >SHA256SUMS
          if [ "$GITHUB_REF_TYPE" != tag ]; then
            gh release create "build-$GITHUB_RUN_NUMBER" --draft --target "$GITHUB_SHA" \
              --title "Escape at ${GITHUB_SHA::7}" --notes "" escape-* SHA256SUMS
          elif gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber escape-* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Escape ${GITHUB_REF_NAME#v}" \
              --notes "docs/installing.md says how to start each archive, and CHANGELOG.md what is new." \
              escape-* SHA256SUMS
          fi
