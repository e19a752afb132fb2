# Gives the release of a tag such as v1.2.0 a zip of the site, and the single file in each language.
name: Attach the downloads

on:
  push:
    tags: ['v*']

permissions:
  contents: write

jobs:
  release:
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
      - name: Write the site and the single files
        run: |
          mkdir downloads
          node dist/cli/main.js site -o rabbit-race-site
          zip -qr downloads/rabbit-race-site.zip rabbit-race-site
          for path in src/text/languages/*; do
            code=$(basename "$path" .ftl)
            node dist/cli/main.js site --single-file --lang "$code" -o "downloads/rabbit-race-$code.html"
          done
      # A release that was made on GitHub's own page exists already.
      - name: Attach them
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --generate-notes
          fi
