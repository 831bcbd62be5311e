import { readdirSync } from 'node:fs';
import { BUILDS, serve } from './serve';

// A fixed port keeps the same origin, and so the same scores, from one start to the next.
const port = Number(process.env.PORT ?? 4200);

const { url } = await serve(BUILDS, port).catch((error: unknown) => {
  console.warn(`Port ${port} is not available (${String(error)}), so another is used.`);
  return serve(BUILDS);
});

console.log('Open a game in your browser. Ctrl+C stops the server.\n');
for (const app of readdirSync(BUILDS)) console.log(`  ${url}${app}/`);
