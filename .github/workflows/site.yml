name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# One run at a time for a branch, in the order of the pushes.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      contents: read
      pages: read
    steps:
      - name: Learn the site's address, for the preview of links
        env:
          GH_TOKEN: ${{ github.token }}
        # There is none until Pages is switched on, and the site works without.
        run: |
          if address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url); then
            echo "BOHNEN_SITE_URL=$address" >> "$GITHUB_ENV"
          fi
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # For the oldest and the newest Python.
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run
      # What is published is the very site that passed the tests.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  browsers:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install WebKit (the runner has Chrome, Firefox and their drivers)
        run: |
          sudo apt-get update
          sudo apt-get install -y webkit2gtk-driver xvfb
          # WebKit's sandbox needs user namespaces, which Ubuntu restricts.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: xvfb-run --auto-servernum python build.py browsers

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python build.py test --ignore=tests/browser
      - run: python build.py test tests/browser/site/test_hosts.py

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: [test, browsers]
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      # An old run can be started again by hand, and must not undo a later one.
      - id: main
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          newest=$(gh api "repos/$GITHUB_REPOSITORY/commits/main" --jq .sha)
          echo "newest=$newest" >> "$GITHUB_OUTPUT"
      - id: deployment
        if: steps.main.outputs.newest == github.sha
        uses: actions/deploy-pages@v5
