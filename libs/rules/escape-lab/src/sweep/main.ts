// Checks many rooms of each sort at each level, and prints what they are like.
// Usage: main.ts [seeds] [fixed | sites | duo | hints]
/// <reference types="node" />
import { item } from '@arcade/sim';
import type { Level } from '../content/compose';
import { puzzleOf } from '../content/deductions';
import { generateLayout } from '../content/plan';
import { generateRoom, STATIONS } from '../content/room';
import { SITES, type Site } from '../content/sites';
import { solve } from '../content/solver';
import { generateWings } from '../content/wings';
import { roomFaults } from './faults';
import { auditHints } from './hint-faults';
import { layoutFaults, wingFaults } from './layout-faults';
import { playPair } from './pair';

/** Audits one seed. It wraps the generator in `timed`, and gives figures to average. */
type Audit = (
  seed: number,
  level: Level,
  timed: <T>(make: () => T) => T,
) => { faults: string[]; figures?: Record<string, number> };

const siteOf = (seed: number): Site => item(SITES, seed % SITES.length);

const AUDITS: Record<string, Audit> = {
  fixed(seed, level, timed) {
    const room = timed(() => generateRoom(seed, level));
    const figures: Record<string, number> = {};
    for (const station of STATIONS) {
      const puzzle = puzzleOf(room, station);
      if (!puzzle) continue;
      figures[`${station} clues`] = puzzle.clues.length;
      figures[`${station} clashes`] = solve(puzzle, 2).clashes.length;
    }
    return { faults: roomFaults(room, level), figures };
  },
  sites(seed, level, timed) {
    const layout = timed(() => generateLayout(seed, siteOf(seed), level));
    const hidden = layout.plan.cards.filter(({ at }) => at !== 'station');
    return { faults: layoutFaults(layout, level), figures: { 'cards to find': hidden.length } };
  },
  duo(seed, level, timed) {
    const wings = timed(() => generateWings(seed, siteOf(seed), level));
    const faults = wingFaults(wings);
    if (seed % 10 === 0) {
      const [west, east] = playPair({ seed, site: siteOf(seed), level }, [1, 2]).map(
        ({ outcome }) => outcome,
      );
      if (!west?.won || west.score !== east?.score) faults.push('the two wings do not reach one result');
    }
    return { faults, figures: { 'cards to read out': wings.flatMap(({ link }) => link.cards).length } };
  },
  hints(seed, level) {
    const solo = { mode: 'protocol', timed: false, level } as const;
    const site = siteOf(seed);
    const audits = [
      solo,
      { ...solo, site },
      { mode: 'duo', level, site, wing: seed % 2 === 0 ? 0 : 1 } as const,
    ].map((setup) => auditHints(seed, setup));
    const bought = audits.reduce((sum, audit) => sum + audit.bought, 0);
    return { faults: audits.flatMap(({ faults }) => faults), figures: { 'hints a seed': bought } };
  },
};

const [count = '1000', only] = process.argv.slice(2);
const seeds = Number(count);
if (!Number.isInteger(seeds) || seeds < 1)
  throw new RangeError('The number of seeds must be a whole number above 0');
if (only !== undefined && !Object.hasOwn(AUDITS, only))
  throw new RangeError(`The audits are ${Object.keys(AUDITS).join(', ')}`);

for (const [name, audit] of Object.entries(AUDITS).filter(([each]) => each === (only ?? each))) {
  const report: Record<string, Record<string, number>> = {};
  for (const level of [1, 2, 3] as const) {
    const sums: Record<string, number> = {};
    const times: number[] = [];
    // CPU time, so that a busy machine does not count.
    const timed = <T>(make: () => T): T => {
      const before = process.cpuUsage();
      const made = make();
      const { user, system } = process.cpuUsage(before);
      times.push((user + system) / 1000);
      return made;
    };
    let faulty = 0;
    for (let seed = 0; seed < seeds; seed++) {
      const { faults, figures = {} } = audit(seed, level, timed);
      if (faults.length > 0) console.error(`${name}, level ${level}, seed ${seed}: ${faults.join('; ')}`);
      faulty += Number(faults.length > 0);
      for (const [figure, value] of Object.entries(figures))
        sums[figure] = (sums[figure] ?? 0) + value / seeds;
    }
    times.sort((a, b) => a - b);
    const at = (share: number): number => times[Math.ceil(share * seeds) - 1] ?? NaN;
    const speed = times.length > 0 && { 'median ms': at(0.5), '99% ms': at(0.99), 'slowest ms': at(1) };
    for (const [figure, value] of Object.entries({ faulty, ...sums, ...speed }))
      (report[figure] ??= {})[`level ${level}`] = Number(value.toFixed(1));
    if (faulty > 0) process.exitCode = 1;
  }
  console.log(`${name}, ${seeds} seeds a level`);
  console.table(report);
}
