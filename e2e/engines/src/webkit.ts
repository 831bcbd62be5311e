import { execFileSync, spawn } from 'node:child_process';
import { tmpdir } from 'node:os';
import { serve } from '@arcade/browser';
import { expect } from '@playwright/test';
import type { Engine, Key } from './engine';

/** WebDriver's code points for keys. */
const KEYS: Record<Key, string> = {
  Enter: '\uE006',
  Escape: '\uE00C',
  Space: ' ',
  5: '5',
  ArrowLeft: '\uE012',
  ArrowRight: '\uE014',
};

async function freePort(): Promise<string> {
  const site = await serve(tmpdir());
  site.close();
  return new URL(site.url).port;
}

/** WebKitGTK's MiniBrowser, over the five WebDriver commands that the tests need. */
export async function openWebKit(): Promise<Engine> {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  const send = async <T>(path: string, body?: object, method = body ? 'POST' : 'GET'): Promise<T> => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  };
  await expect(() => send('status')).toPass();

  const binary = execFileSync('find', ['/usr/lib', '-maxdepth', '3', '-name', 'MiniBrowser'], {
    encoding: 'utf8',
  }).split('\n')[0];
  const capabilities = { alwaysMatch: { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } } };
  const session = `session/${(await send<{ sessionId: string }>('session', { capabilities })).sessionId}`;
  return {
    open: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
    press(key) {
      const actions = [
        { type: 'keyDown', value: KEYS[key] },
        { type: 'pause', duration: 60 },
        { type: 'keyUp', value: KEYS[key] },
      ];
      return send(`${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    close: () => send(session, undefined, 'DELETE').finally(() => driver.kill()),
  };
}
