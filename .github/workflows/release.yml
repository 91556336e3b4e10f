name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check that package.json names this tag and this repository
        run: |
          set -x
          test "v$(jq -r .version package.json)" = "$GITHUB_REF_NAME"
          test "$(jq -r .repository package.json)" = "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: npm run release
      - uses: actions/upload-artifact@v6
        with:
          name: release
          path: dist/release
          compression-level: 0

  test:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: dist/release
      - name: Install with install.sh
        if: runner.os != 'Windows'
        run: |
          sh dist/release/install.sh --url dist/release --dir dist/installed
          echo "BOOSTER=dist/installed/booster" >>"$GITHUB_ENV"
      - name: Unpack the zip
        if: runner.os == 'Windows'
        run: |
          unzip -q dist/release/booster-windows-x64.zip -d dist
          echo "BOOSTER=dist/booster-windows-x64/booster.exe" >>"$GITHUB_ENV"
      - name: Run every test on the released executable
        run: bash .ci/run
      - name: Try the musl build on Alpine
        if: runner.os == 'Linux'
        run: |
          docker run --rm --volume "$PWD:/checkout:ro" alpine:3 sh -ec '
            apk add --quiet libstdc++
            sh /checkout/dist/release/install.sh --url /checkout/dist/release --dir /usr/local/bin
            cp -R /checkout/src /tmp/project
            booster search "safe writer" --root /tmp/project'

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: release
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes --prerelease="$PRERELEASE"

  tap:
    needs: publish
    if: ${{ !contains(github.ref_name, '-') }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          repository: ${{ github.repository_owner }}/homebrew-tap
          token: ${{ secrets.TAP_TOKEN }}
      - uses: actions/download-artifact@v7
        with:
          name: release
          path: ${{ runner.temp }}/release
      - name: Push the formula
        run: |
          install -D -m 644 "$RUNNER_TEMP/release/booster.rb" Formula/booster.rb
          git add Formula/booster.rb
          git diff --cached --quiet && exit 0
          git -c user.name="$GITHUB_ACTOR" -c user.email="$GITHUB_ACTOR_ID+$GITHUB_ACTOR@users.noreply.github.com" \
            commit --message "booster ${GITHUB_REF_NAME#v}"
          git push
