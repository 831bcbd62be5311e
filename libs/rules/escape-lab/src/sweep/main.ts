// Checks many rooms at each level, and prints what they are like. Usage: sweep.ts [seeds]
/// <reference types="node" />
import { puzzleOf } from '../content/deductions';
import { generateRoom, STATIONS } from '../content/room';
import { solve } from '../content/solver';
import { roomFaults } from './faults';

const seeds = Number(process.argv[2] ?? 10_000);
if (!Number.isInteger(seeds) || seeds < 1)
  throw new RangeError('The number of seeds must be a whole number above 0');

const report: Record<string, Record<string, number>> = {};
for (const level of [1, 2, 3] as const) {
  const sums: Record<string, number> = {};
  const times: number[] = [];
  let faulty = 0;
  for (let seed = 0; seed < seeds; seed++) {
    // CPU time, so that a busy machine does not count.
    const before = process.cpuUsage();
    const room = generateRoom(seed, level);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    const faults = roomFaults(room, level);
    if (faults.length > 0) console.error(`Level ${level}, seed ${seed}: ${faults.join('; ')}`);
    faulty += Number(faults.length > 0);
    for (const station of STATIONS) {
      const puzzle = puzzleOf(room, station);
      if (!puzzle) continue;
      const figures = { clues: puzzle.clues.length, clashes: solve(puzzle, 2).clashes.length };
      for (const [name, value] of Object.entries(figures))
        sums[`${station} ${name}`] = (sums[`${station} ${name}`] ?? 0) + value / seeds;
    }
  }
  times.sort((a, b) => a - b);
  const at = (share: number): number => times[Math.ceil(share * seeds) - 1] ?? NaN;
  const figures = { faulty, ...sums, 'median ms': at(0.5), '99% ms': at(0.99), 'slowest ms': at(1) };
  for (const [name, value] of Object.entries(figures))
    (report[name] ??= {})[`level ${level}`] = Number(value.toFixed(1));
  if (faulty > 0) process.exitCode = 1;
}
console.table(report);
