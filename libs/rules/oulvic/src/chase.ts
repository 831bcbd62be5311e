import type { Emit } from '@arcade/sim';
import { columnOf, distanceBetween, rowOf } from './actor';
import { moveGhost, type Ghost } from './ghost';
import { moveHero } from './hero';
import { cellAt, CHERRY, clearCell, DOT, HOUSE, STAR } from './maze';
import { ghostSpeed, heroSpeed, type MazeEvent, type State } from './state';
import { CATCH_DISTANCE, CELL, CHERRIES_PER_LEVEL, FRENZY, HUNT_TICKS, POINTS } from './tuning';

/** Nobody moves further than this between two checks, so nobody can pass through anything at any speed. */
const LONGEST_STRIDE = CELL / 4;

/** One tick of play. Gives the phase that it leads to. */
export function tickChase(state: State, emit: Emit<MazeEvent>): 'play' | 'dying' | 'cleared' {
  const { maze, hero, ghosts } = state;
  const strides = Math.ceil(Math.max(heroSpeed(state), ghostSpeed(state)) / LONGEST_STRIDE);
  for (let stride = 0; stride < strides; stride++) {
    // Shares that add up to the speed exactly.
    moveHero(maze, hero, Math.floor((heroSpeed(state) + stride) / strides));
    eat(state, emit);
    if (state.cherries === CHERRIES_PER_LEVEL) return 'cleared';
    for (const ghost of ghosts) {
      if (ghost.waits === 0) moveGhost(state, ghost, Math.floor((ghostSpeed(state) + stride) / strides));
      if (distanceBetween(hero, ghost) < CATCH_DISTANCE) return 'dying';
    }
  }
  for (const ghost of ghosts) {
    if (ghost.waits > 0) ghost.waits--;
    if (state.mode === 'frenzy') watchForShave(state, ghost, emit);
  }
  if (state.huntTicks > 0 && --state.huntTicks === 0) {
    endHunt(state);
    emit({ type: 'huntOver' });
  }
  return 'play';
}

export function endHunt(state: State): void {
  state.huntTicks = 0;
  state.multiplier = 1;
}

function eat(state: State, emit: Emit<MazeEvent>): void {
  const x = columnOf(state.hero);
  const y = rowOf(state.hero);
  const cell = cellAt(state.maze, x, y);
  const type = cell === DOT ? 'dot' : cell === CHERRY ? 'cherry' : cell === STAR ? 'star' : undefined;
  if (!type) return;
  const points = POINTS[type] * state.multiplier;
  clearCell(state.maze, x, y);
  state.score += points;
  if (type === 'cherry') {
    state.cherries++;
    state.huntTicks = HUNT_TICKS;
    for (const ghost of state.ghosts) ghost.mayTurnBack = true;
    if (state.mode === 'frenzy') raiseMultiplier(state);
  }
  emit({ type, x, y, points });
}

function watchForShave(state: State, ghost: Ghost, emit: Emit<MazeEvent>): void {
  const distance = distanceBetween(state.hero, ghost);
  if (state.huntTicks === 0) ghost.isShaving = false;
  // Walls are two cells thick, but for those of the house: nearer than three, no wall is between them.
  else if (distance < FRENZY.shave.near)
    ghost.isShaving = cellAt(state.maze, columnOf(ghost), rowOf(ghost)) !== HOUSE;
  else if (distance > FRENZY.shave.far && ghost.isShaving) {
    ghost.isShaving = false;
    raiseMultiplier(state);
    emit({ type: 'shave' });
  }
}

function raiseMultiplier(state: State): void {
  state.multiplier = Math.min(FRENZY.maxMultiplier, state.multiplier + 1);
}
