import { formatTime, LONGEST_RUN, type Rulebook } from '@arcade/sim';
import { hasWon } from './modes';
import { progress } from './progress';
import { rules, type TetrisRules } from './rules';

/** Any move may be a hard drop, which costs more than a move of any other game. */
const ENDLESS = { ...LONGEST_RUN, moves: 300_000 };
const AN_HOUR = { minutes: 60, moves: 50_000 };
const RACE = { limits: AN_HOUR, lowestWins: true, isRanked: hasWon, formatScore: formatTime };

export const rulebook: Rulebook<TetrisRules> = {
  rules,
  modes: [
    { id: 'classic', limits: ENDLESS },
    { id: 'sprint', ...RACE },
    { id: 'ultra', limits: { minutes: 2, moves: 20_000 } },
    { id: 'dig', ...RACE },
    { id: 'zen', limits: ENDLESS },
    { id: 'versus', limits: { ...AN_HOUR, minutes: 30 }, isRanked: hasWon },
  ],
  daily: { mode: 'ultra' },
  termsOf: (setup) => setup,
  progress,
};
