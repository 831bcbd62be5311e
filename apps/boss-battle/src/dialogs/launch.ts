import type { Host } from '@arcade/shell';
import type { BossBattle } from '../types';
import type { Terminal } from './asker';
import { playInDialogs } from './play';

const browser: Terminal = {
  alert: (message) => alert(message),
  prompt: (question, suggestion) => prompt(question, suggestion),
  log: (message) => console.log(message),
};

export function launchDialogs(host: Host<BossBattle>): void {
  const { text } = host;
  const run = playInDialogs(browser, text, host.language, host.nextSeed());
  if (!run?.outcome) return host.notify(text.dialogs.farewell);
  host.handIn(run.state, { ...run.recording });
  host.notify(`${run.outcome.won ? text.won : text.lost} · ${run.outcome.score}`);
}
