import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import compression from 'compression';
import sirv from 'sirv';

/** The folder that holds one build for each app. */
export const BUILDS = fileURLToPath(new URL('../../../dist/apps', import.meta.url));

export interface Site {
  url: string;
  close: () => void;
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Serves a folder on loopback with gzip, as a static host would. Port 0 is any free one. */
export async function serve(folder: string, port = 0): Promise<Site> {
  const gzip = compression() as Middleware;
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    // A page's relative addresses, such as its service worker's, only work from inside its folder.
    const { pathname, search } = new URL(request.url ?? '', 'http://localhost');
    if (!pathname.endsWith('/') && existsSync(join(folder, pathname, 'index.html')))
      return void response.writeHead(301, { location: `./${basename(pathname)}/${search}` }).end();
    // Left to choose, the middleware prefers Brotli, which not every host offers.
    if (request.headers['accept-encoding']?.includes('gzip')) request.headers['accept-encoding'] = 'gzip';
    gzip(request, response, () => files(request, response));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.close().closeAllConnections();
    },
  };
}
