import { item, seededRandom, type Emit, type Random, type Rules } from '@arcade/sim';
import * as v from 'valibot';
import { PLANS } from './content/plans';
import { DIRECTIONS } from './actor';
import { designPlan } from './design-plan';
import { endHunt, tickChase } from './chase';
import { createGhosts } from './ghost';
import { createHero, steerHero } from './hero';
import { buildMaze, type Maze } from './maze';
import { readPlan, vary } from './plan';
import { modeSchema, stateSchema, type MazeEvent, type State } from './state';
import { FRENZY, LIVES, PHASE_TICKS, TICKS_PER_SECOND } from './tuning';

const setupSchema = v.object({ mode: modeSchema });

export interface OulvicRules {
  setup: v.InferOutput<typeof setupSchema>;
  state: State;
  command: (typeof DIRECTIONS)[number];
  event: MazeEvent;
  progress: undefined;
}

export const rules: Rules<OulvicRules> = {
  id: 'oulvic',
  version: 1,
  schemas: { setup: setupSchema, state: stateSchema, command: v.picklist(DIRECTIONS) },
  time: { ticksPerSecond: TICKS_PER_SECOND, tick },
  start(seed, { mode }) {
    const mazeRandom = seededRandom(seed);
    return {
      mode,
      mazeRandom,
      random: seededRandom(seed, 1),
      maze: mazeFor(mode, 1, mazeRandom),
      hero: createHero(),
      ghosts: createGhosts(),
      phase: 'ready',
      phaseTicks: 0,
      playTicks: 0,
      huntTicks: 0,
      multiplier: 1,
      level: 1,
      lives: LIVES,
      cherries: 0,
      score: 0,
    };
  },
  apply({ phase, maze, hero }, command) {
    const direction = DIRECTIONS.indexOf(command);
    if (direction === hero.wanted) return false;
    // One pressed during a death or a fanfare is kept for the new start: a held key is not pressed again.
    if (phase === 'ready' || phase === 'play') steerHero(maze, hero, direction);
    else hero.wanted = direction;
    return true;
  },
  outcome: ({ phase, lives, score }) => (phase === 'over' ? { won: lives > 0, score } : undefined),
};

export function mazeFor(mode: State['mode'], level: number, random: Random): Maze {
  if (mode === 'frenzy') return buildMaze(designPlan(random));
  const plan = readPlan(item(PLANS, (level - 1) % PLANS.length));
  vary(plan, random);
  return buildMaze(plan);
}

function tick(state: State, emit: Emit<MazeEvent>): void {
  const { phase } = state;
  state.phaseTicks++;
  if (phase === 'play') return play(state, emit);
  if (phase === 'over' || state.phaseTicks < PHASE_TICKS[phase]) return;
  if (phase === 'ready') {
    enter(state, 'play');
    emit({ type: 'go' });
  } else if (state.lives === 0) enter(state, 'over');
  else {
    if (phase === 'cleared') {
      state.maze = mazeFor(state.mode, ++state.level, state.mazeRandom);
      state.cherries = 0;
    }
    const { wanted } = state.hero;
    state.hero = createHero();
    if (wanted !== null) steerHero(state.maze, state.hero, wanted);
    state.ghosts = createGhosts();
    enter(state, 'ready');
    emit({ type: 'ready' });
  }
}

function play(state: State, emit: Emit<MazeEvent>): void {
  const next = tickChase(state, emit);
  if (++state.playTicks >= FRENZY.ticks && state.mode === 'frenzy') {
    enter(state, 'over');
    emit({ type: 'timeUp' });
  } else if (next !== 'play') {
    // A frenzy carries its hunt, and so its multiplier, into the next maze.
    if (next === 'dying' || state.mode === 'classic') endHunt(state);
    if (next === 'dying') state.lives--;
    state.hero.wanted = null;
    enter(state, next);
    emit({ type: next === 'dying' ? 'caught' : 'cleared' });
  }
}

function enter(state: State, phase: State['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}
