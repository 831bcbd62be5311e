import { fromBase64url, toBase64url } from './base64url';
import { bitReader, CERTAIN, writeBits, type BitCoder } from './bit-coder';
import type { PackedMoves } from './packing';
import { Refusal } from './refusal';

/**
 * Moves in about five bits each, so that a run fits in a chat message. The coder learns a player's habits as it
 * goes: which command follows which, and how long each is waited for. Shared links depend on every figure here.
 */

type Moves = Pick<PackedMoves, 'picks' | 'gaps'>;

/** Commands past this many share their habits with earlier ones. */
const COMMANDS_TOLD_APART = 32;
const MOST_BITS = 30;
/** A number's leading bits follow a habit. Those after them are noise. */
const TELLING_BITS = 3;
const QUESTIONS = (MOST_BITS + 1) << TELLING_BITS;
/** How many sightings it takes for a narrow context to weigh as much as the broad one. */
const TRUST = 6;

/** Counts of the answers to each yes-or-no question about a number, in a broad and a narrow context. */
class Habits {
  private readonly code: BitCoder;
  private readonly broad = new Uint32Array(COMMANDS_TOLD_APART * QUESTIONS * 2);
  private readonly narrow = new Uint32Array(COMMANDS_TOLD_APART * COMMANDS_TOLD_APART * QUESTIONS * 2);

  constructor(code: BitCoder) {
    this.code = code;
  }

  /** Codes how many bits a number has, then those bits. `near` and `far` are the two commands that predict it. */
  number(value: number, near: number, far: number): number {
    const broad = near % COMMANDS_TOLD_APART;
    const narrow = broad * COMMANDS_TOLD_APART + (far % COMMANDS_TOLD_APART);
    const wanted = value + 1;
    let bits = 0;
    while (bits < MOST_BITS && this.answer(broad, narrow, bits << TELLING_BITS, Number(wanted >> bits > 1)))
      bits++;
    let found = 1;
    for (let place = bits - 1; place >= 0; place--) {
      const bit = (wanted >> place) & 1;
      const isTelling = found < 1 << TELLING_BITS;
      found =
        found * 2 +
        (isTelling
          ? this.answer(broad, narrow, (bits << TELLING_BITS) + found, bit)
          : this.code(CERTAIN / 2, bit));
    }
    return found - 1;
  }

  private answer(broadContext: number, narrowContext: number, question: number, bit: number): number {
    const { broad, narrow } = this;
    const b = (broadContext * QUESTIONS + question) * 2;
    const n = (narrowContext * QUESTIONS + question) * 2;
    const broadChance = chanceOf(broad, b, CERTAIN / 2, 1);
    const coded = this.code(chanceOf(narrow, n, broadChance, TRUST), bit);
    broad[b + coded] = (broad[b + coded] ?? 0) + 1;
    narrow[n + coded] = (narrow[n + coded] ?? 0) + 1;
    return coded;
  }
}

/** The chance of a 1, as if `weight` earlier sightings had given `prior`. */
function chanceOf(counts: Uint32Array, at: number, prior: number, weight: number): number {
  const zeros = counts[at] ?? 0;
  const ones = counts[at + 1] ?? 0;
  return Math.max(1, Math.floor((ones * (CERTAIN - 1) + prior * weight) / (zeros + ones + weight)));
}

/** One walk serves both directions: a writer is given the moves, and a reader finds them. */
function codeMoves(code: BitCoder, count: number, mostTicks: number, known?: Moves): Moves {
  const commands = new Habits(code);
  const waits = new Habits(code);
  const moves: Moves = { picks: [], gaps: [] };
  let ticks = 0;
  for (let index = 0; index < count; index++) {
    const last = moves.picks[index - 1] ?? 0;
    const pick = commands.number(known?.picks[index] ?? 0, last, moves.picks[index - 2] ?? 0);
    const gap = waits.number(known?.gaps[index] ?? 0, pick, last);
    if ((ticks += gap) > mostTicks || pick > index) throw new Refusal('damaged');
    moves.picks.push(pick);
    moves.gaps.push(gap);
  }
  return moves;
}

export function encodeMoves(moves: Moves): string {
  return toBase64url(writeBits((code) => codeMoves(code, moves.picks.length, Infinity, moves)));
}

export function decodeMoves(text: string, count: number, mostTicks: number): Moves {
  return codeMoves(bitReader(fromBase64url(text)), count, mostTicks);
}
