import { formatTime, LONGEST_RUN, type Rulebook } from '@arcade/sim';
import { hasWon } from './modes';
import { progress } from './progress';
import { rules, type TetrisRules } from './rules';

const AN_HOUR = { minutes: 60, moves: 50_000 };
const RACE = { limits: AN_HOUR, lowestWins: true, isRanked: hasWon, formatScore: formatTime };

export const rulebook: Rulebook<TetrisRules> = {
  rules,
  modes: [
    { id: 'classic', limits: LONGEST_RUN },
    { id: 'sprint', ...RACE },
    { id: 'ultra', limits: { minutes: 2, moves: 20_000 } },
    { id: 'dig', ...RACE },
    { id: 'zen', limits: LONGEST_RUN },
    { id: 'versus', limits: AN_HOUR, isRanked: hasWon },
  ],
  daily: { mode: 'ultra' },
  termsOf: (setup) => setup,
  progress,
};
