import { hashOf, item, LONGEST_RUN, type Mode, type Rulebook } from '@arcade/sim';
import { SITES } from './content/sites';
import { isChapter, rules, type LabRules, type Setup } from './rules';
import { formatMargin, formatPairMargin, formatPairScore, formatScore } from './times';
import { DAILY_LEVEL } from './tuning';

const limits = { ...LONGEST_RUN, moves: 50_000 };

const ESCAPE: Omit<Mode<LabRules>, 'id'> = {
  limits,
  // Overtime and untimed rooms can be won, but have no limit and so no rank.
  isRanked: ({ escaped, timer }) => escaped && timer.limit !== null,
  formatScore,
  formatMargin,
};

function termsOf(setup: Setup): Partial<Setup> {
  // A challenger opens the room for a partner of their own, so the wing is not among the terms.
  if (setup.mode === 'duo') return { mode: setup.mode, level: setup.level, site: setup.site };
  const timing = setup.timed && { timed: true };
  if (setup.mode === 'classic') return { mode: setup.mode, ...timing };
  // Even a site that is absent is a term, or the challenger's own would take its place.
  return { mode: setup.mode, ...timing, level: setup.level, site: setup.site };
}

export const rulebook: Rulebook<LabRules> = {
  rules,
  modes: [
    { id: 'classic', ...ESCAPE },
    { id: 'protocol', ...ESCAPE },
    { id: 'duo', limits, hasPartner: true, formatScore: formatPairScore, formatMargin: formatPairMargin },
  ],
  daily: { mode: 'protocol', timed: true, level: DAILY_LEVEL },
  dailyOn: (day) => ({ site: item(SITES, hashOf(day) % SITES.length) }),
  termsOf,
  isPuzzle: true,
  // Each site keeps the highest level at which it was escaped. A room with no site is the lab.
  awardsFor: ({ state }) =>
    state.escaped && state.mode !== 'classic'
      ? { [isChapter(state) ? state.plan.site : 'lab']: state.level }
      : {},
};
