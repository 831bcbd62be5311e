import { LONGEST_RUN, type Mode, type Rulebook } from '@arcade/sim';
import { rules, type LabRules } from './rules';
import { formatMargin, formatScore } from './times';
import { DAILY_LEVEL } from './tuning';

const ESCAPE: Omit<Mode<LabRules>, 'id'> = {
  limits: { ...LONGEST_RUN, moves: 50_000 },
  // Overtime and untimed rooms can be won, but have no limit and so no rank.
  isRanked: ({ escaped, timer }) => escaped && timer.limit !== null,
  formatScore,
  formatMargin,
};

export const rulebook: Rulebook<LabRules> = {
  rules,
  modes: [
    { id: 'classic', ...ESCAPE },
    { id: 'protocol', ...ESCAPE },
  ],
  daily: { mode: 'protocol', timed: true, level: DAILY_LEVEL },
  termsOf: (setup) => ({
    mode: setup.mode,
    ...(setup.timed && { timed: true }),
    ...(setup.mode === 'protocol' && { level: setup.level }),
  }),
  isPuzzle: true,
};
