// Exits with 0 if node_modules holds what the lockfile asks for. It is JavaScript, since it runs before any install.
import { existsSync, readFileSync } from 'node:fs';
import process from 'node:process';

const packagesIn = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {});

const wanted = packagesIn('package-lock.json');
const installed = packagesIn('node_modules/.package-lock.json');
const isSame = (path) =>
  wanted[path]?.version === installed[path]?.version &&
  wanted[path]?.integrity === installed[path]?.integrity;

// An optional package is left out where it does not suit the platform.
const isMissing = (path) => path.includes('node_modules/') && !installed[path] && !wanted[path].optional;

const isStale = Object.keys(wanted).some(isMissing) || !Object.keys(installed).every(isSame);
process.exitCode = isStale ? 1 : 0;
