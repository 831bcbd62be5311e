import { sweepLegend } from './legend';
import { sweepPuzzles } from './puzzles';
import { sweepBuilds, sweepHeroes, sweepPlayers, sweepRanks, sweepRelics } from './saga';

/** Each prints its figures, and gives those that are off target. */
const PARTS: Record<string, () => string[]> = {
  legend: sweepLegend,
  players: sweepPlayers,
  ranks: sweepRanks,
  builds: sweepBuilds,
  heroes: sweepHeroes,
  relics: sweepRelics,
  puzzles: sweepPuzzles,
};

const asked = process.argv.slice(2);
const faults = (asked.length > 0 ? asked : Object.keys(PARTS)).flatMap(
  (name) => PARTS[name]?.() ?? [`there is no part "${name}", only ${Object.keys(PARTS).join(', ')}`],
);
if (faults.length > 0) throw new Error(`Out of balance: ${faults.join('; ')}`);
