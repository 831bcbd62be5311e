import type { Outcome } from '@arcade/sim';
import { isOver } from './bout';
import { EXERCISES } from './lesson';
import type { State } from './state';
import { SPRINT_LINES, TICKS_PER_SECOND, ULTRA_TICKS, VERSUS_POINTS } from './tuning';
import { GARBAGE } from './well';

export function millisecondsOf(ticks: number): number {
  return Math.round((ticks * 1000) / TICKS_PER_SECOND);
}

export function garbageRows({ player }: State): number {
  return player.well.filter((row) => row.includes(GARBAGE)).length;
}

export function hasWon(state: State): boolean {
  switch (state.mode) {
    case 'classic':
      return false;
    case 'sprint':
      return state.player.lines >= SPRINT_LINES;
    case 'ultra':
      return state.ticks >= ULTRA_TICKS;
    case 'dig':
      return garbageRows(state) === 0;
    case 'zen':
      return state.isFinished;
    case 'versus':
      return state.opponent?.player.toppedOut === true;
    case 'ladder':
    case 'duel':
      return state.bout !== null && state.bout.wins >= state.bout.roundsToWin;
    case 'lesson':
      return state.lesson?.step === EXERCISES.length;
  }
}

export function outcomeOf(state: State): Outcome | undefined {
  const won = hasWon(state);
  const isLost = state.bout ? isOver(state.bout) : state.player.toppedOut;
  return won || isLost ? { won, score: scoreOf(state) } : undefined;
}

/**
 * A race scores its time in milliseconds, and a duel its rounds. A win against a stronger bot always ranks above
 * one against a weaker.
 */
function scoreOf({ mode, ticks, player, opponent, bout, rung }: State): number {
  if (mode === 'sprint' || mode === 'dig') return millisecondsOf(ticks);
  const strength = opponent?.strength ?? rung;
  if (strength === undefined) return bout?.wins ?? player.score;
  return strength * VERSUS_POINTS + Math.max(0, VERSUS_POINTS - 1 - Math.floor(ticks / TICKS_PER_SECOND));
}

/** Between two rounds, or two tries of a lesson, no piece is in play. */
export function isHeldUp({ bout, lesson }: State): boolean {
  return (bout?.restTicks ?? lesson?.pauseTicks ?? 0) > 0;
}
