import { LONGEST_RUN, type Rulebook } from '@arcade/sim';
import { progress } from './progress';
import { rules, type SnowRules } from './rules';

export const rulebook: Rulebook<SnowRules> = {
  rules,
  modes: [
    { id: 'classic', limits: LONGEST_RUN },
    { id: 'expedition', limits: LONGEST_RUN },
  ],
  daily: { mode: 'classic' },
  termsOf: (setup) => setup,
  progress,
};
