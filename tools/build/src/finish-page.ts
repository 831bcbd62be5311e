import { createHash } from 'node:crypto';
import { CommentNode, parse } from 'node-html-parser';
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
        const html = parse(String(page.source), { comment: true });
        const [charset, script, body] = ['meta[charset]', 'script', 'body'].map((tag) =>
          html.querySelector(tag),
        );
        if (!charset || !script || !body)
          this.error('The page needs a charset, an inlined script and a body');

        charset.after(parse(policy(script.rawText)));
        // The script goes last, so that the title paints while it is still downloading.
        body.append(script.remove(), new CommentNode(`\n${notices(String(licences.source))}\n`));
        // A page adds this itself when it is served over http. From disk it would only be an error.
        html.querySelector('link[rel=manifest]')?.remove();
        page.source = html.toString();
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
