import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { parse } from 'node-html-parser';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import type { ManifestOptions } from 'vite-plugin-pwa';

const ICON_SIZES = [192, 512];

/** What an app is called and looks like from outside. It comes from its `icon.svg` and its `index.html`. */
export interface Identity {
  icon: string;
  title: string;
  description: string;
  colour: string | undefined;
}

export function readIdentity(): Identity {
  const page = parse(readFileSync('index.html', 'utf8'));
  const meta = (name: string): string | undefined =>
    page.querySelector(`meta[name=${name}]`)?.getAttribute('content');
  const [title, description] = [page.querySelector('title')?.text, meta('description')];
  if (!title || !description) throw new Error('index.html needs a <title> and a description');
  return { icon: readFileSync('icon.svg', 'utf8').trim(), title, description, colour: meta('theme-color') };
}

export function manifestOf({ title, description, colour }: Identity): Partial<ManifestOptions> {
  return {
    name: title,
    short_name: title,
    description,
    start_url: '.',
    scope: '.',
    display: 'fullscreen',
    theme_color: colour,
    background_color: colour,
    icons: ICON_SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  };
}

/** Adds an app's icons and link preview. `address` is where it will be published, if that is known. */
export function iconsAndPreview({ icon, title, description }: Identity, address = ''): Plugin {
  const preview = {
    'og:type': 'website',
    'og:title': title,
    'og:description': description,
    // Most services show a preview's image only if its address is absolute.
    'og:image': `${address}icon-512.png`,
    ...(address && { 'og:url': address }),
  };
  return {
    name: 'icons-and-preview',
    transformIndexHtml: (): HtmlTagDescriptor[] => [
      {
        tag: 'link',
        injectTo: 'head',
        attrs: { rel: 'icon', href: `data:image/svg+xml,${encodeURIComponent(icon)}` },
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
    },
  };
}
