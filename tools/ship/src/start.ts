import { readdirSync } from 'node:fs';
import { BUILDS, serve } from '@arcade/browser';
import open from 'open';
import { FRONT_PAGE, wholeSite, writeFiles } from './site';

const FOLDER = 'dist/preview';

// A fixed port keeps the same origin, and so the same scores, from one start to the next.
const port = Number(process.env.PORT ?? 4200);

writeFiles(FOLDER, wholeSite());
const { url } = await serve(FOLDER, port).catch((error: unknown) => {
  console.warn(`Port ${port} is not available (${String(error)}), so another is used.`);
  return serve(FOLDER);
});

console.log(`The arcade is at ${url}\n`);
for (const app of readdirSync(BUILDS)) if (app !== FRONT_PAGE) console.log(`  ${url}${app}/`);
console.log('\nCtrl+C stops the server.');
if (process.stdout.isTTY) await open(url);
