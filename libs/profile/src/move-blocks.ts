import { plainFormat, type Format } from '@arcade/scores';
import {
  hashOf,
  packedMovesSchema,
  packMoves,
  Refusal,
  textUpTo,
  unpackMoves,
  type Move,
  type Rules,
  type RuleTypes,
} from '@arcade/sim';
import * as v from 'valibot';
import type { Shelf } from './shelf';

const MOVES_PER_BLOCK = 500;

/** Some moves, and the name of the stored block that holds those before them. */
export const blockSchema = v.object({ ...packedMovesSchema.entries, previous: v.optional(textUpTo(100)) });
export type Block = v.InferOutput<typeof blockSchema>;

/** How many of a run's moves are in full blocks, and the name of the last of those. */
interface Sealed {
  count: number;
  name: string | undefined;
}

/**
 * The moves of a saved run, as a chain. A full block is written once, so a save costs the same however long
 * the run. A block is named after its content, so two tabs that take one run different ways never clash.
 */
export class MoveBlocks<G extends RuleTypes> {
  private readonly shelf: Shelf;
  private readonly rules: Rules<G>;
  private readonly format: Format<Block>;
  private readonly sealed = new WeakMap<readonly unknown[], Sealed>();

  constructor(shelf: Shelf, rules: Rules<G>) {
    this.shelf = shelf;
    this.rules = rules;
    this.format = {
      ...plainFormat(blockSchema),
      needs: ({ previous }) => [previous && shelf.keyOf(previous)],
    };
  }

  /** Stores the blocks that have filled since the last call, under `prefix`. Gives the unfilled one that ends the chain. */
  write(prefix: string, moves: readonly Move<G['command']>[]): Block {
    let sealed = this.sealed.get(moves);
    // Another tab may have deleted the run meanwhile.
    if (!sealed?.name || !this.shelf.has(sealed.name)) sealed = { count: 0, name: undefined };
    for (;;) {
      const slice = moves.slice(sealed.count, sealed.count + MOVES_PER_BLOCK);
      const block: Block = { ...packMoves(slice), previous: sealed.name };
      if (slice.length < MOVES_PER_BLOCK) return block;
      const name = prefix + hashOf(JSON.stringify(block)).toString(36);
      this.shelf.merge(name, this.format, block);
      sealed = { count: sealed.count + MOVES_PER_BLOCK, name };
      this.sealed.set(moves, sealed);
    }
  }

  /** Throws a `Refusal` if the chain is broken. */
  read(last: Block, count: number): Move<G['command']>[] {
    const blocks = [last];
    for (let { previous } = last; previous !== undefined;) {
      const block = this.shelf.read(previous, this.format);
      if (!block || blocks.push(block) > count) throw new Refusal('damaged');
      previous = block.previous;
    }
    const moves = blocks.reverse().flatMap((block) => unpackMoves(this.rules, block));
    if (moves.length !== count) throw new Refusal('damaged');
    this.sealed.set(moves, { count: count - last.picks.length, name: last.previous });
    return moves;
  }
}
