import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const LICENCES = '.vite/license.md';

/** Gives the single-file page its script order, its Content-Security-Policy and its licence notices. */
export function finishPage(): Plugin {
  return {
    name: 'finish-page',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const page = bundle['index.html'];
        const licences = bundle[LICENCES];
        if (page?.type !== 'asset' || licences?.type !== 'asset')
          this.error('The page or its licences are missing');
        const [tag, script] = /<script type="module"[^>]*>(.*?)<\/script>/s.exec(String(page.source)) ?? [];
        if (!tag || !script) this.error('The page has no inlined script');

        // The script goes last, so that the title paints while it is still downloading.
        const ending = `<script type="module">${script}</script>\n<!--\n${notices(String(licences.source))}\n-->\n</body>`;
        page.source = String(page.source)
          .replace(tag, '')
          .replace(/<meta charset[^>]*>/, (charset) => `${charset}\n${policy(script)}`)
          .replace('</body>', () => ending);
        Reflect.deleteProperty(bundle, LICENCES);
      },
    },
  };
}

function policy(script: string): string {
  const directives = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    "img-src 'self' data:",
    "manifest-src 'self'",
    "worker-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${directives.join('; ')}">`;
}

/** The sections for other people's libraries. Vite also lists this workspace's packages. */
function notices(markdown: string): string {
  return markdown
    .split(/^(?=## )/m)
    .filter((section) => !section.startsWith('## @arcade/'))
    .join('')
    .trim();
}
