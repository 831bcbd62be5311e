// Plays a room on hints, with some fiddling between them, and audits each one that is bought.
import { pick, randomBelow, Run, seededRandom } from '@arcade/sim';
import { createBot } from '../bot';
import { COLOURS } from '../cables';
import { offeredHint as chapterHint } from '../chapter-hints';
import { isFound } from '../chapter-state';
import type { Command, Tier } from '../commands';
import { deduction } from '../content/deductions';
import { fitted, isKind, type Kind } from '../content/devices';
import { offeredHint as protocolHint } from '../protocol-hints';
import { isChapter, rules, type Setup, type State } from '../rules';
import { entry, type Hint } from '../visit';
import { everyAnswer } from './every-answer';

type Room = Exclude<State, { mode: 'classic' }>;

const TIERS: Tier[] = ['where', 'where', 'next', 'next', 'next', 'next', 'next', 'answer'];

function hasSeenEveryClue(state: Room, station: Kind): boolean {
  if (isChapter(state))
    return state.plan.cards.every(
      (card) => card.station !== station || card.at === 'partner' || isFound(state, card),
    );
  const { badge, notes } = state.room.hidden;
  const needs =
    { keypad: ['shelf', 'terminal'], cables: notes, specimens: ['board', badge] }[station as string] ?? [];
  return (
    needs.every((thing) => state.seen.some((each) => each === thing)) &&
    (station !== 'specimens' || state.hasShone)
  );
}

/** Gives the faults, and how many hints were audited. */
export function auditHints(seed: number, setup: Setup): { faults: string[]; bought: number } {
  const run = Run.start(rules, seed, setup);
  const state = run.state as Room;
  const random = seededRandom(seed);
  const bot = createBot();
  const faults: string[] = [];
  // Each holds items, as `station subject`.
  const stated = new Set<string>();
  const pointed = new Set<string>();
  const handled = new Set<string>();
  /** Those that the player has had right by their own hand. */
  const ownWork = new Set<string>();
  let bought = 0;

  const audit = (hint: Hint): void => {
    const { station, tier, subject, thing } = hint;
    const fault = (name: string): number => faults.push(`${station}, ${tier} ${subject}: ${name}`);
    const { solution } = fitted(state.room, station);
    const aim = thing ? `${station} ${thing} ${hint.tool ?? ''}` : `${station} ${subject}`;
    if (tier === 'where' && pointed.has(aim)) fault('repeats itself');
    if (tier === 'where') pointed.add(aim);
    if (thing) return;
    if (!hasSeenEveryClue(state, station)) fault('rests on a clue that was never shown');
    if (tier === 'answer') {
      if (solution.every((_, each) => stated.has(`${station} ${each}`))) fault('tells nothing new');
      return solution.forEach((_, each) => stated.add(`${station} ${each}`));
    }
    if (stated.has(aim)) fault('tells nothing new');

    const { known, clues } = deduction(state.room, station, subject);
    for (const each of known) {
      if (!stated.has(`${station} ${each}`) && !ownWork.has(`${station} ${each}`))
        fault(`starts from item ${each}, which nobody has worked out`);
      stated.add(`${station} ${each}`);
    }
    if (tier === 'next') stated.add(aim);
    if (station === 'core') return;
    // The clues of these two are not numbered as their cards are, so all of them count.
    const has = (clue: number): boolean =>
      station === 'pipes' || station === 'specimens' || clues.includes(clue);
    const left = everyAnswer(state.room, station, has).filter((answer) =>
      known.every((each) => answer[each] === solution[each]),
    );
    if (left.some((answer) => answer[subject] !== solution[subject]))
      fault('does not follow from what it names');
  };

  const play = (command: Command): void => {
    const { at } = state;
    const cable = typeof command === 'object' && 'from' in command ? state.cables[command.from] : undefined;
    if (!run.apply(command) || !isKind(at) || typeof command === 'string') return;
    if ('flip' in command) handled.add(`${at} ${command.flip}`);
    if ('dial' in command) handled.add(`${at} ${command.dial}`);
    if (cable) handled.add(`${at} ${COLOURS.indexOf(cable)}`);
    fitted(state.room, at).solution.forEach((value, each) => {
      if (('digit' in command || handled.has(`${at} ${each}`)) && entry(state, at)[each] === value)
        ownWork.add(`${at} ${each}`);
    });
  };

  const below = (count: number): number => randomBelow(random, count);
  const fiddle = (): Command =>
    pick(random, [{ flip: below(6) }, { from: below(6), to: below(6) }, { dial: below(8), value: below(4) }]);

  for (let step = 0; !run.outcome; step++) {
    const tier = pick(random, TIERS);
    const offer = isChapter(state) ? chapterHint(state, tier) : protocolHint(state, tier);
    if (offer && below(2) === 0) {
      audit(offer);
      if (!run.apply({ hint: tier })) faults.push(`${offer.station}, ${tier}: is offered but not sold`);
      bought++;
    } else play(below(4) === 0 ? fiddle() : (bot(state) ?? 'validate'));
    if (step > 5000) return { faults: [...faults, 'the room never ends'], bought };
  }
  return { faults, bought };
}
