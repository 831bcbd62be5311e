name: Pull request

on: pull_request

permissions:
  contents: read

jobs:
  affected:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npx prettier --check .
      - run: npx nx affected -t lint typecheck test build e2e --base="origin/$GITHUB_BASE_REF" --output-style=static
