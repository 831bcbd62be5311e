import { integer, type Emit, type Rules } from '@arcade/sim';
import * as v from 'valibot';
import { raise } from './garbage';
import { handlingSchema, type Handling } from './handling';
import { hasWon, outcomeOf } from './modes';
import { applyInput, tickPlayer } from './movement';
import { createOpponent, strengthSchema, tickOpponent, type Opponent } from './opponent';
import { createPlayer, INPUTS, type Player } from './player';
import type { Progress } from './progress';
import { takeSample } from './samples';
import { MODES, stateSchema, type TetrisEvent, type State } from './state';
import { DIG_ROWS, MAX_START_LEVEL, SPLIT_LINES, TICKS_PER_SECOND } from './tuning';
import { remember, undo } from './zen';

const setupSchema = v.object({
  mode: v.picklist(MODES),
  /** Where classic starts. The other modes stay at level 1. */
  level: integer(1, MAX_START_LEVEL),
  strength: v.optional(strengthSchema),
});
const commandSchema = v.union([v.picklist([...INPUTS, 'undo', 'finish']), handlingSchema]);

export interface TetrisRules {
  setup: v.InferOutput<typeof setupSchema>;
  state: State;
  command: v.InferOutput<typeof commandSchema>;
  event: TetrisEvent;
  progress: Progress;
}

export const rules: Rules<TetrisRules> = {
  id: 'tetris',
  version: 1,
  schemas: { setup: setupSchema, state: stateSchema, command: commandSchema },
  time: { ticksPerSecond: TICKS_PER_SECOND, tick },
  start(seed, { mode, level, strength = 1 }) {
    const player = createPlayer(seed, mode === 'classic' ? level : 1, mode === 'classic');
    const opponent = mode === 'versus' ? createOpponent(seed, strength) : null;
    const state = {
      mode,
      ticks: 0,
      player,
      opponent,
      splits: [],
      samples: [],
      history: [],
      isFinished: false,
    };
    player.canTopOut = mode !== 'zen';
    if (mode === 'dig') for (let row = 0; row < DIG_ROWS; row++) raise(player, 1);
    if (mode === 'zen') remember(state);
    return state;
  },
  apply(state, command, emit) {
    if (typeof command !== 'string') return setHandling(state.player, command);
    if (command === 'undo') {
      if (!undo(state)) return false;
      emit({ type: 'undo' });
    } else if (command === 'finish') {
      if (state.mode !== 'zen') return false;
      state.isFinished = true;
    } else if (!applyInput(state.player, command, emit)) return false;
    takeStock(state, emit);
    return true;
  },
  outcome: outcomeOf,
};

function tick(state: State, emit: Emit<TetrisEvent>): void {
  const { player, opponent } = state;
  tickPlayer(player, emit);
  if (opponent && !player.toppedOut) playOpponent(opponent, emit);
  state.ticks++;
  takeSample(state);
  takeStock(state, emit);
}

function playOpponent(opponent: Opponent, emit: Emit<TetrisEvent>): void {
  tickOpponent(opponent, (event) => emit({ type: 'opponent', event }));
}

function takeStock(state: State, emit: Emit<TetrisEvent>): void {
  const { mode, player, opponent, splits } = state;
  if (mode === 'zen') remember(state);
  if (mode === 'sprint' && player.lines >= (splits.length + 1) * SPLIT_LINES) {
    splits.push(state.ticks);
    emit({ type: 'split' });
  }
  if (opponent) {
    send(player, opponent.player);
    if (send(opponent.player, player)) emit({ type: 'attacked' });
  }
  if (hasWon(state)) emit({ type: 'won' });
}

function send(from: Player, to: Player): boolean {
  if (from.outgoing === 0) return false;
  to.incoming.push(from.outgoing);
  from.outgoing = 0;
  return true;
}

function setHandling({ handling }: Player, { das, arr, softDrop }: Handling): boolean {
  if (das === handling.das && arr === handling.arr && softDrop === handling.softDrop) return false;
  Object.assign(handling, { das, arr, softDrop });
  return true;
}
