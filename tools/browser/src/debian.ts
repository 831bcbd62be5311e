import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** True if the command succeeded. */
export function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

/** Does nothing unless this is Debian and we are root, as in a container. */
export function installFromDebian(...packages: string[]): void {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  if (run('apt-get', 'update')) run('apt-get', 'install', '--yes', ...packages);
}
