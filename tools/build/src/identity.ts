import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import type { HtmlTagDescriptor, Plugin } from 'vite';

const ICON_SIZES = [192, 512];

/** Makes an app's icons, link preview and manifest from its `icon.svg` and the head of its `index.html`. */
export function identity(folderInSite: string): Plugin {
  const icon = readFileSync('icon.svg', 'utf8').trim();
  const page = readFileSync('index.html', 'utf8');
  const meta = (name: string): string | undefined =>
    new RegExp(`name="${name}"\\s+content="([^"]*)"`).exec(page)?.[1];
  const title = /<title>(.*?)<\/title>/.exec(page)?.[1];
  const [description, colour] = [meta('description'), meta('theme-color')];
  if (!title || !description) throw new Error('index.html needs a <title> and a description');
  // Most services show a preview's image only if its address is absolute.
  const base = process.env.SITE_URL ? `${process.env.SITE_URL.replace(/\/$/, '')}/${folderInSite}` : '';
  const preview = {
    'og:type': 'website',
    'og:title': title,
    'og:description': description,
    'og:image': `${base}icon-512.png`,
  };

  return {
    name: 'identity',
    transformIndexHtml: (): HtmlTagDescriptor[] => [
      {
        tag: 'link',
        injectTo: 'head',
        attrs: {
          rel: 'icon',
          href: `data:image/svg+xml,${icon.replaceAll('"', "'").replace(/[%#<>\n]/g, encodeURIComponent)}`,
        },
      },
      ...Object.entries(preview).map(([property, content]) => ({
        tag: 'meta',
        injectTo: 'head' as const,
        attrs: { property, content },
      })),
    ],
    generateBundle() {
      for (const size of ICON_SIZES) {
        const image = new Resvg(icon, {
          fitTo: { mode: 'width', value: size },
          font: { loadSystemFonts: false },
        });
        this.emitFile({ type: 'asset', fileName: `icon-${size}.png`, source: image.render().asPng() });
      }
      if (!folderInSite) return;
      const manifest = {
        name: title,
        description,
        start_url: '.',
        scope: '.',
        display: 'fullscreen',
        orientation: meta('screen-orientation'),
        theme_color: colour,
        background_color: colour,
        icons: ICON_SIZES.map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
          purpose: 'any maskable',
        })),
      };
      this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source: JSON.stringify(manifest) });
    },
  };
}
