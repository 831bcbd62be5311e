import { formatTime, LONGEST_RUN, type MatchRules, type Rulebook } from '@arcade/sim';
import { referee } from './bout';
import { hasWon } from './modes';
import { progress } from './progress';
import { RIVAL_HANDLING, rivalAt } from './rivals';
import { rules, type TetrisRules } from './rules';

/** Any move may be a hard drop, which costs more than a move of any other game. */
const ENDLESS = { ...LONGEST_RUN, moves: 300_000 };
const AN_HOUR = { minutes: 60, moves: 50_000 };
const RACE = {
  limits: AN_HOUR,
  hasCountdown: true,
  lowestWins: true,
  isRanked: hasWon,
  formatScore: formatTime,
};
const AGAINST_A_BOT = { limits: { ...AN_HOUR, minutes: 30 }, hasCountdown: true, isRanked: hasWon };

const WITH_A_RIVAL: MatchRules<TetrisRules> = {
  seats: [
    {
      player: 'bot',
      setupFrom: (setup) => ({ ...setup, handicap: rivalAt(setup.rung).handicap, handling: RIVAL_HANDLING }),
    },
  ],
  referee,
};

const WITH_A_FRIEND: MatchRules<TetrisRules> = {
  seats: [{ player: 'person', setupFrom: (setup) => ({ ...setup, handicap: 0 - (setup.handicap ?? 0) }) }],
  referee,
};

export const rulebook: Rulebook<TetrisRules> = {
  rules,
  modes: [
    { id: 'classic', limits: ENDLESS },
    { id: 'sprint', ...RACE },
    { id: 'ultra', limits: { minutes: 2, moves: 20_000 }, hasCountdown: true },
    { id: 'dig', ...RACE },
    { id: 'zen', limits: ENDLESS },
    { id: 'versus', ...AGAINST_A_BOT },
    { id: 'ladder', ...AGAINST_A_BOT, match: WITH_A_RIVAL },
    { id: 'duel', limits: AN_HOUR, hasCountdown: true, hasBoard: false, match: WITH_A_FRIEND },
    { id: 'lesson', limits: AN_HOUR, hasBoard: false },
  ],
  daily: { mode: 'ultra' },
  termsOf: ({ mode, level, strength, rung, handicap }) => ({ mode, level, strength, rung, handicap }),
  awardsFor({ state }) {
    const award = state.rung === undefined ? state.lesson && 'lesson' : rivalAt(state.rung).id;
    return award && hasWon(state) ? { [award]: 1 } : {};
  },
  progress,
};
