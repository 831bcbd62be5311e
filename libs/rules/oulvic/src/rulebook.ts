import { LONGEST_RUN, type Rulebook } from '@arcade/sim';
import { rules, type OulvicRules } from './rules';

export const rulebook: Rulebook<OulvicRules> = {
  rules,
  modes: [
    {
      id: 'classic',
      // A tick costs more at each level, since the ghosts never stop gaining speed.
      limits: { ...LONGEST_RUN, minutes: 180 },
      // The original game's key, so that its scores show up here.
      topTenKey: 'pacmanScores',
    },
    { id: 'frenzy', limits: { minutes: 30, moves: 50_000 } },
  ],
  daily: { mode: 'frenzy' },
  termsOf: (setup) => setup,
  isDecided: ({ lives }) => lives === 0,
};
