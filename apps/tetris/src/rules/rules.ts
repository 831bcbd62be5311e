import { integer, type Rules } from '@arcade/sim';
import * as v from 'valibot';
import type { PlayerEvent } from './events';
import { handlingSchema, type Handling } from './handling';
import { applyInput, tickPlayer } from './movement';
import { createPlayer, INPUTS, playerSchema, type Player } from './player';
import { MAX_START_LEVEL, TICKS_PER_SECOND } from './tuning';

const setupSchema = v.object({ mode: v.picklist(['classic']), level: integer(1, MAX_START_LEVEL) });
const stateSchema = v.object({ player: playerSchema });
const commandSchema = v.union([v.picklist(INPUTS), handlingSchema]);

export type State = v.InferOutput<typeof stateSchema>;

export interface TetrisRules {
  setup: v.InferOutput<typeof setupSchema>;
  state: State;
  command: v.InferOutput<typeof commandSchema>;
  event: PlayerEvent;
}

export const rules: Rules<TetrisRules> = {
  id: 'tetris',
  version: 1,
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
  time: { ticksPerSecond: TICKS_PER_SECOND, tick: ({ player }, emit) => tickPlayer(player, emit) },
  start: (seed, { level }) => ({ player: createPlayer(seed, level) }),
  apply: ({ player }, command, emit) =>
    typeof command === 'string' ? applyInput(player, command, emit) : setHandling(player, command),
  outcome: ({ player }) => (player.toppedOut ? { won: false, score: player.score } : undefined),
};

function setHandling({ handling }: Player, { das, arr, softDrop }: Handling): boolean {
  if (das === handling.das && arr === handling.arr && softDrop === handling.softDrop) return false;
  Object.assign(handling, { das, arr, softDrop });
  return true;
}
