import { parseArgs } from 'node:util';
import { cpuAndFramesDuring, longestSlowedTask, PROBE } from './instruments';
import { chooseScenarios, INPUTS, type Scenario } from './scenario';
import { start } from './start';
import { inTab, launchBrowser, type Tab } from './tab';

const SECONDS = { cpu: 2.5, slowed: 1 };

function screensFor({
  viewport: [width, height],
}: Scenario): Record<string, Pick<Scenario, 'viewport' | 'density'>> {
  return {
    phone: { viewport: height < width / 2 ? [844, 390] : [390, 844], density: 3 },
    large: { viewport: [2560, 1440], density: 1 },
  };
}

/** As `48 @60 !72`: CPU in ms a second, frames a second if it asks for any, and a task over 50 ms if there was one. */
async function measure(tab: Tab, scenario: Scenario): Promise<string> {
  await tab.page.addInitScript(PROBE);
  let play = await start(tab, scenario);
  const { cpu, fps } = await cpuAndFramesDuring(tab, () => play(SECONDS.cpu));
  // A scenario's seconds are as long as blind play can be trusted to last.
  if (scenario.seconds < SECONDS.cpu + SECONDS.slowed && scenario.stage === 'early')
    play = await start(tab, scenario);
  const longest = await longestSlowedTask(tab, () => play(SECONDS.slowed));
  return [cpu.toFixed(0), fps > 1 && `@${fps.toFixed(0)}`, longest > 0 && `!${longest}`]
    .filter(Boolean)
    .join(' ');
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string', default: '' }, seed: { type: 'string', default: '90210' } },
});
const browser = await launchBrowser();
const table: Record<string, Record<string, string>> = {};

for (const base of chooseScenarios(values.only, positionals, { seed: Number(values.seed) })) {
  if (base.keys.length === 0) continue;
  for (const stage of base.late ? (['early', 'late'] as const) : (['early'] as const)) {
    const row: Record<string, string> = {};
    // Only our own games are known to take every device, and a replay takes none.
    const takesAll = base.game && !(stage === 'late' && base.late?.isWatched);
    for (const [screen, size] of Object.entries(screensFor(base))) {
      for (const input of takesAll ? INPUTS : INPUTS.slice(0, 1)) {
        const scenario = { ...base, ...size, stage, input };
        row[`${screen} ${input}`] = await inTab(browser, scenario, (tab) => measure(tab, scenario));
      }
    }
    console.error(base.name, stage, Object.values(row).join(' | '));
    table[`${base.name} ${stage}`] = row;
  }
}
await browser.close();
console.table(table);
