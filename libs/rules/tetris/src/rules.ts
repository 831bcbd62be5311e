import { integer, type Emit, type Rules } from '@arcade/sim';
import * as v from 'valibot';
import { applyToBout, garbageSchema, handicapSchema, noteTopOut, startBout, tickRest } from './bout';
import type { PlayerEvent } from './events';
import { raise } from './garbage';
import { handlingSchema, type Handling } from './handling';
import { judge, startLesson, tickPause } from './lesson';
import { hasWon, isHeldUp, outcomeOf } from './modes';
import { applyInput, noteKey, tickPlayer } from './movement';
import { createOpponent, strengthSchema, tickOpponent, type Opponent } from './opponent';
import { createPlayer, INPUTS, type Input, type Player } from './player';
import type { Progress } from './progress';
import { rungSchema } from './rivals';
import { takeSample } from './samples';
import { MODES, stateSchema, type TetrisEvent, type State } from './state';
import {
  DIG_ROWS,
  DUEL_ROUNDS_TO_WIN,
  MAX_START_LEVEL,
  ROUND_TICKS_PER_LEVEL,
  SPLIT_LINES,
  TICKS_PER_SECOND,
} from './tuning';
import { remember, undo } from './zen';

const setupSchema = v.object({
  mode: v.picklist(MODES),
  /** Where classic starts. The other modes stay at level 1. */
  level: integer(1, MAX_START_LEVEL),
  /** Of the bot in versus. */
  strength: v.optional(strengthSchema),
  /** The rival on the ladder. */
  rung: v.optional(rungSchema),
  handicap: v.optional(handicapSchema),
  /** As the run starts. */
  handling: v.optional(handlingSchema),
});
const commandSchema = v.union([
  v.picklist([...INPUTS, 'undo', 'finish', 'survived']),
  garbageSchema,
  handlingSchema,
]);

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
  start,
  apply(state, command, emit) {
    if (!act(state, command, emit)) return false;
    takeStock(state, emit);
    return true;
  },
  outcome: outcomeOf,
};

function start(seed: number, setup: TetrisRules['setup']): State {
  const { mode, level, strength = 1, rung = 1, handicap = 0, handling } = setup;
  const player = createPlayer(seed, mode === 'classic' ? level : 1, mode === 'classic');
  const terms = {
    seed,
    roundsToWin: mode === 'duel' ? DUEL_ROUNDS_TO_WIN : 1,
    handicap: Math.max(0, handicap),
  };
  const state: State = {
    mode,
    ticks: 0,
    player,
    opponent: mode === 'versus' ? createOpponent(seed, strength) : null,
    splits: [],
    samples: [],
    history: [],
    isFinished: false,
    bout: mode === 'duel' || mode === 'ladder' ? startBout(player, terms) : null,
    lesson: mode === 'lesson' ? startLesson(player) : null,
  };
  Object.assign(player.handling, handling);
  player.canTopOut = mode !== 'zen' && mode !== 'lesson';
  // A set-up with no handling is a released one, whose saves have no such count.
  if (state.bout ?? (state.opponent && handling)) player.attack = 0;
  if (mode === 'ladder') state.rung = rung;
  if (mode === 'dig') for (let row = 0; row < DIG_ROWS; row++) raise(player, 1);
  if (mode === 'zen') remember(state);
  return state;
}

function act(state: State, command: TetrisRules['command'], emit: Emit<TetrisEvent>): boolean {
  const { mode, player, bout } = state;
  if (typeof command !== 'string' && 'delay' in command) return setHandling(player, command);
  if (typeof command !== 'string' || command === 'survived')
    return bout !== null && applyToBout(bout, player, command, emit);
  if (command === 'finish') return mode === 'zen' && (state.isFinished = true);
  if (command !== 'undo') return steer(state, command, emit);
  const isUndone = undo(state);
  if (isUndone) emit({ type: 'undo' });
  return isUndone;
}

function steer(state: State, input: Input, emit: Emit<TetrisEvent>): boolean {
  const { player, lesson } = state;
  if (isHeldUp(state)) return noteKey(player, input);
  const { piece } = player;
  const isAccepted = applyInput(player, input, emit);
  if (lesson && input === 'drop') judge(lesson, piece, emit);
  return isAccepted;
}

function tick(state: State, emit: Emit<TetrisEvent>): void {
  const { mode, player, opponent, bout, lesson } = state;
  if (bout && isHeldUp(state)) tickRest(bout, player, emit);
  else if (lesson && isHeldUp(state)) tickPause(lesson, player, emit);
  else {
    // A learner has all the time they need: only a hard drop locks the piece.
    if (lesson) player.fall.groundedTicks = 0;
    if (bout && ++bout.roundTicks % ROUND_TICKS_PER_LEVEL === 0 && mode === 'duel') player.startLevel++;
    tickPlayer(player, emit);
  }
  if (opponent && !player.toppedOut) playOpponent(opponent, emit);
  state.ticks++;
  takeSample(state);
  takeStock(state, emit);
}

function playOpponent(opponent: Opponent, emit: Emit<TetrisEvent>): void {
  tickOpponent(opponent, (event) => emit({ type: 'opponent', event }));
}

function takeStock(state: State, emit: Emit<TetrisEvent>): void {
  const { mode, player, opponent, bout, splits } = state;
  if (bout) noteTopOut(bout, player, emit);
  if (mode === 'zen') remember(state);
  if (mode === 'sprint' && player.lines >= (splits.length + 1) * SPLIT_LINES) {
    splits.push(state.ticks);
    emit({ type: 'split' });
  }
  if (opponent) {
    send(player, opponent.player, (event) => emit({ type: 'opponent', event }));
    send(opponent.player, player, emit);
  }
  if (hasWon(state)) emit({ type: 'won' });
}

function send(from: Player, to: Player, emit: Emit<PlayerEvent>): void {
  if (from.outgoing === 0) return;
  to.incoming.push(from.outgoing);
  emit({ type: 'attacked', rows: from.outgoing });
  from.outgoing = 0;
}

function setHandling({ handling }: Player, next: Handling): boolean {
  const fields = Object.keys(next) as (keyof Handling)[];
  if (fields.every((field) => next[field] === handling[field])) return false;
  Object.assign(handling, next);
  return true;
}
