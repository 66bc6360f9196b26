name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # .ci/run installs Debian's browsers, which Ubuntu has only as snaps.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v6
      # The checkout belongs to another user than the container's, and a test asks Git for its files.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # Firefox will not run as root in a home folder that is another user's.
      - run: chown root "$HOME"
      - run: .ci/run

  pages:
    if: github.event_name == 'push'
    needs: check
    uses: ./.github/workflows/pages.yml
    permissions:
      contents: read
      pages: write
      id-token: write
