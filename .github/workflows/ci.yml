name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: constraints.txt
      - run: .ci/run

  # These systems are not supported yet, so a failure here does not fail the workflow.
  other-systems:
    runs-on: ${{ matrix.os }}
    continue-on-error: true
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
          cache: pip
          cache-dependency-path: constraints.txt
      - name: Install, and copy the lessons
        run: python run.py start --no-launch
      - name: Check the install
        run: python run.py doctor
      - name: Test the commands, the learner's folder and two lessons
        if: ${{ !cancelled() }}
        run: >-
          python run.py test tests/course/test_cli.py tests/course/learner
          lessons/01-p-and-n-positions.ipynb lessons/03-nim.ipynb
