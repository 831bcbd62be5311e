import type { Rulebook } from '@arcade/sim';
import { rules, type BattleRules } from './rules';

export const rulebook: Rulebook<BattleRules> = {
  rules,
  modes: [
    { id: 'classic', limits: { minutes: 0, moves: 5000 } },
    { id: 'legend', limits: { minutes: 0, moves: 20_000 }, isRanked: ({ campaign }) => !campaign?.isRewound },
  ],
  daily: { mode: 'legend', difficulty: 'normal' },
  termsOf: ({ mode, difficulty = 'normal' }) => (mode === 'legend' ? { mode, difficulty } : { mode }),
  isPuzzle: true,
  concededScore: (state) =>
    state.phase === 'fallen' && !state.campaign?.isRewound
      ? rules.outcome({ ...state, phase: 'lost' })?.score
      : undefined,
};
