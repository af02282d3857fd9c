# Tests each commit on main, and publishes it if it passes. In the repository's settings, set Pages to "GitHub Actions".
# All three jobs are in one run, since a deployment takes its id from the commit that started the run.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One run at a time, so that a slow one cannot publish an older commit over a newer.
concurrency:
  group: pages-${{ github.ref }}

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - id: pages
        uses: actions/configure-pages@v6
      - run: python3 build/make.py site --url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
