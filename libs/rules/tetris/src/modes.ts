import type { Outcome } from '@arcade/sim';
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
  }
}

export function outcomeOf(state: State): Outcome | undefined {
  const won = hasWon(state);
  return won || state.player.toppedOut ? { won, score: scoreOf(state) } : undefined;
}

/** A race scores its time in milliseconds. A win against a stronger bot always ranks above one against a weaker. */
function scoreOf({ mode, ticks, player, opponent }: State): number {
  if (mode === 'sprint' || mode === 'dig') return millisecondsOf(ticks);
  if (!opponent) return player.score;
  return (
    opponent.strength * VERSUS_POINTS + Math.max(0, VERSUS_POINTS - 1 - Math.floor(ticks / TICKS_PER_SECOND))
  );
}
