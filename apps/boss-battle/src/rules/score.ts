import { damageDealt, partyHealth, type Fight } from './fight';
import type { State } from './state';

const POINTS = { wholeBoss: 1000, victory: 1000, healthKept: 10, roundSaved: 50, wrongAnswer: -100 };
const PAR_ROUNDS = 20;

function victoryScore(fight: Fight, wrongAnswers: number): number {
  return (
    POINTS.wholeBoss +
    POINTS.victory +
    POINTS.healthKept * partyHealth(fight) +
    POINTS.roundSaved * Math.max(0, PAR_ROUNDS - fight.round) +
    POINTS.wrongAnswer * wrongAnswers
  );
}

/** A fight that is not won is worth the share of the boss's health that was taken. */
export function scoreOf({ phase, fight, riddle }: State): number {
  if (phase === 'won') return victoryScore(fight, riddle.wrong.length);
  return Math.floor((POINTS.wholeBoss * damageDealt(fight)) / fight.boss.maxHealth);
}
