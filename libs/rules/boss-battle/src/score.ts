import { sum } from './budget';
import { damageDealt, partyHealth } from './fight';
import type { State } from './state';

const POINTS = { wholeBoss: 1000, victory: 1000, healthKept: 10, roundSaved: 50, wrongAnswer: -100 };
const PAR_ROUNDS = 20;
const DIFFICULTY_WEIGHT = { easy: 0.5, normal: 1, hard: 1.5 };

export function victoryScore({ fight, riddle }: State): number {
  return (
    POINTS.wholeBoss +
    POINTS.victory +
    POINTS.healthKept * partyHealth(fight) +
    POINTS.roundSaved * Math.max(0, PAR_ROUNDS - fight.round) +
    POINTS.wrongAnswer * riddle.wrong.length
  );
}

/** For a finished run. A fight that is lost is worth the share of the boss's health that was taken. */
export function scoreOf(state: State): number {
  const { phase, fight, campaign } = state;
  const lastFight =
    phase === 'won' ? victoryScore(state) : (POINTS.wholeBoss * damageDealt(fight)) / fight.boss.maxHealth;
  return Math.floor(
    campaign ? (sum(campaign.scores) + lastFight) * DIFFICULTY_WEIGHT[campaign.difficulty] : lastFight,
  );
}
