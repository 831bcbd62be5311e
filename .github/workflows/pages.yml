name: Pages

on:
  push:
    branches: [main]

concurrency: pages

permissions:
  contents: write
  pages: write
  id-token: write

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          cache: npm
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm ci

      # Pages replaces the whole site, so the `site` branch keeps the games that did not change.
      - name: Check out the site as last deployed
        run: |
          if git rev-parse --verify --quiet origin/site; then
            git worktree add -B site dist/site origin/site
          else
            git worktree add --orphan -b site dist/site
          fi

      - name: Test and publish what changed since then
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          read -ra scope < <(.github/deploy-scope dist/site/.source)
          npx nx "${scope[@]}" -t lint typecheck test e2e --output-style=static
          npx nx "${scope[@]}" -t deploy
          git rev-parse HEAD > dist/site/.source

      - name: Keep the site for the next deployment
        working-directory: dist/site
        run: |
          git add --all
          git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com commit --allow-empty -m "Deploy $GITHUB_SHA"
          git push origin site

      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - id: publish
        uses: actions/deploy-pages@v5
