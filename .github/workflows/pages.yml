# Publishes the game on this repository's GitHub Pages. docs/getting.md has the steps.
# Every address in the page is relative, so it works under any name of the repository.
name: Publish the game

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A deployment that has begun is allowed to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    # A push to a copy that has no Pages publishes nothing, and does not fail either.
    if: github.event_name == 'workflow_dispatch' || github.event.repository.has_pages
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - run: npm run build
      - run: node dist/cli/main.js site -o _site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
      - name: Show the address
        env:
          ADDRESS: ${{ steps.deployment.outputs.page_url }}
        run: echo "The game is at $ADDRESS" >> "$GITHUB_STEP_SUMMARY"
