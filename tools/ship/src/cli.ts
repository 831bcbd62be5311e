import { join } from 'node:path';
import { siteFilesOf, writeFiles } from './site';
import { zipOf } from './zip';

const [command, app] = process.argv.slice(2);

if (command === 'package' && app) {
  const { name, bytes } = zipOf(app);
  writeFiles('dist/packages', { [name]: bytes });
  console.log(`Wrote ${join('dist/packages', name)}`);
} else if (command === 'deploy' && app) {
  const site = process.env.SITE_DIR ?? 'dist/site';
  writeFiles(site, siteFilesOf(app));
  console.log(`Published ${app} in ${site}`);
} else {
  console.error('Usage: cli.ts package|deploy <app>');
  process.exitCode = 2;
}
