import { parseArgs } from 'node:util';
import { findChromium, QUIET_FLAGS, serve } from '@arcade/browser';
import { chromium } from '@playwright/test';
import { measure, type Figures } from './measure';
import { ownScenarios, readScenarios } from './scenario';

const ONLY_LOOPBACK = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: '' },
    runs: { type: 'string', default: '3' },
    with: { type: 'string', default: '{}' },
  },
});

const changes = JSON.parse(values.with) as object;
const scenarios = [
  ...ownScenarios(changes),
  ...positionals.flatMap((path) => readScenarios(path, changes)),
].filter(({ name }) => new RegExp(values.only, 'i').test(name));
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [...QUIET_FLAGS, ONLY_LOOPBACK],
});
const results = new Map<string, Figures[]>();

// Interleaved, so that a slow minute of the machine weighs on every page alike.
for (let run = 1; run <= Number(values.runs); run++) {
  for (const scenario of scenarios) {
    console.error(`Run ${run}: ${scenario.name}`);
    const site = await serve(scenario.folder);
    results.set(scenario.name, [
      ...(results.get(scenario.name) ?? []),
      await measure(browser, scenario, site.url + scenario.page),
    ]);
    site.close();
  }
}
await browser.close();

console.table(Object.fromEntries([...results].map(([name, runs]) => [name, medians(runs)])));

function medians(runs: Figures[]): Figures {
  const median = (name: string): number =>
    runs.map((run) => run[name] ?? NaN).sort((a, b) => a - b)[runs.length >> 1] ?? NaN;
  const names = Object.keys(runs[0] ?? {}).filter((name) => Number.isFinite(median(name)));
  return Object.fromEntries(names.map((name) => [name, Number(median(name).toPrecision(3))]));
}
