import {
  arbitrate,
  otherSeatsOf,
  randomFraction,
  Run,
  seededRandom,
  startSeats,
  type Bot,
} from '@arcade/sim';
import { referee } from '../bout';
import { createRivalBot } from '../rival-bot';
import { RIVAL_HANDLING, type Rival } from '../rivals';
import { rulebook } from '../rulebook';
import { rules, type TetrisRules } from '../rules';
import { choose } from '../search/choice';
import { TIDY } from '../search/tastes';

/**
 * A stand-in for a person. It looks only at the falling piece, clears lines as they come, and puts some pieces a
 * column from where it meant to.
 */
export function learner(piecesPerSecond: number, slips: number): Rival {
  const mind = { taste: TIDY, depth: 1, width: 1, usesHold: false };
  return { id: 'learner', ticksPerPiece: Math.round(60 / piecesPerSecond), mind, slips, handicap: 0 };
}

/** Its slips come from `stream`, or two players with the same pieces would slip together. */
export function botFor(rival: Rival, seed: number, stream = 0): Bot<TetrisRules> {
  const random = seededRandom(seed, 20 + stream);
  return createRivalBot(rival, (position) => choose(position, rival, randomFraction(random)));
}

/** Plays a ladder match or a duel between two bots, to its end or for `mostTicks`. */
export function playMatch(
  seed: number,
  setup: Omit<TetrisRules['setup'], 'level'>,
  players: readonly [Rival, Rival],
  mostTicks = 36_000,
): Run<TetrisRules>[] {
  const save = startSeats(rulebook, seed, { level: 1, handling: RIVAL_HANDLING, ...setup });
  const runs = [save, ...otherSeatsOf(save)].map((seat) => new Run(rules, seat));
  const bots = players.map((player, seat) => botFor(player, seed, seat));
  while (!runs[0]?.outcome && save.recording.ticks < mostTicks) {
    runs.forEach((run, seat) => {
      const command = bots[seat]?.(run.state);
      if (command !== undefined && run.apply(command)) arbitrate(referee, runs);
    });
    for (const run of runs) run.tick();
    arbitrate(referee, runs);
  }
  return runs;
}
