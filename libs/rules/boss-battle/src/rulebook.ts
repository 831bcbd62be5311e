import type { Rulebook } from '@arcade/sim';
import { puzzleOn } from './puzzle/calendar';
import { awardsOf } from './quest/awards';
import { isQuest, rules, type BattleRules } from './rules';
import { RIDDLES_PER_BOSS } from './tuning';

function hasNoRewind(state: BattleRules['state']): boolean {
  return isQuest(state) ? state.rewinds === 0 : !state.campaign?.isRewound;
}

function termsOf(setup: BattleRules['setup']): Partial<BattleRules['setup']> {
  switch (setup.mode) {
    case 'legend':
      return {
        mode: 'legend',
        difficulty: setup.difficulty ?? 'normal',
        riddles: setup.riddles ?? RIDDLES_PER_BOSS.legend,
      };
    case 'saga':
      return { mode: 'saga', rank: setup.rank, heroes: setup.heroes };
    case 'puzzle':
      return setup;
    default:
      return { mode: setup.mode };
  }
}

export const rulebook: Rulebook<BattleRules> = {
  rules,
  modes: [
    { id: 'classic', limits: { minutes: 0, moves: 5000 } },
    { id: 'legend', limits: { minutes: 0, moves: 20_000 }, isRanked: hasNoRewind },
    { id: 'saga', limits: { minutes: 0, moves: 20_000 }, isRanked: hasNoRewind },
    { id: 'puzzle', limits: { minutes: 0, moves: 5000 }, isRanked: ({ phase }) => phase === 'won' },
    { id: 'lesson', limits: { minutes: 0, moves: 5000 }, hasBoard: false },
  ],
  daily: { mode: 'puzzle' },
  dailyOn: puzzleOn,
  termsOf,
  isPuzzle: true,
  // For a daily of Legend that an earlier release began. A puzzle may be tried again, for fewer points.
  concededScore: (state) =>
    !isQuest(state) && state.phase === 'fallen' && hasNoRewind(state)
      ? rules.outcome({ ...state, phase: 'lost' })?.score
      : undefined,
  awardsFor: ({ state }) => (isQuest(state) ? awardsOf(state) : {}),
};
