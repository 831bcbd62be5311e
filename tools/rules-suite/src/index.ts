import {
  openParcel,
  packRecording,
  playWith,
  readPacked,
  replay,
  Run,
  saveSchema,
  unpackRecording,
  verify,
  linkTo,
  type Bot,
  type Rulebook,
  type RulebookTypes,
} from '@arcade/sim';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { expectPinnedRun } from './pinned-run';

export * from './chat-link';
export * from './released-samples';

export interface Subject<G extends RulebookTypes> {
  rulebook: Rulebook<G>;
  setup: G['setup'];
  /** Makes a bot that plays well. It may keep a memory of its own. */
  createBot: () => Bot<G>;
  /** Any well-formed command, sensible or not. */
  commands: fc.Arbitrary<G['command']>;
  /** How many steps of the bot make a fair sample of a run. */
  steps: number;
  /** For a mode that ends only when asked to. */
  ending?: G['command'];
}

const SEEDED = { seed: 2027, numRuns: 8 };
const seeds = fc.nat();

/** The properties that saves, replays and challenges rely on. Call it once for each mode. */
export function describeRules<G extends RulebookTypes>(mode: string, subject: Subject<G>): void {
  const { rulebook, setup, createBot, commands, steps, ending } = subject;
  const { rules } = rulebook;
  const botRun = (seed: number, length = steps): Run<G> =>
    playWith(Run.start(rules, seed, setup), createBot(), length);
  const finishedRun = (seed: number): Run<G> => {
    const run = botRun(seed);
    if (ending !== undefined) run.apply(ending);
    // With time, doing nothing ends a run; without it, only playing on does.
    return playWith(run, rules.time ? () => undefined : createBot(), 1_000_000);
  };
  const mashing = fc.array(fc.tuple(commands, fc.nat(20)), { minLength: 20, maxLength: 200, size: 'max' });
  const mash = (run: Run<G>, moves: [G['command'], number][]): Run<G> => {
    for (const [command, ticks] of moves) {
      run.apply(command);
      for (let tick = 0; tick < ticks; tick++) run.tick();
    }
    return run;
  };

  describe(`${rules.id} ${mode}, shared properties`, () => {
    test('the pinned run ends as it always has', () => expectPinnedRun(rulebook, mode, () => finishedRun(7)));

    test('the same seed gives the same run', () => {
      fc.assert(
        fc.property(seeds, (seed) => {
          const run = botRun(seed);
          expect(run.recording.moves).not.toHaveLength(0);
          expect(botRun(seed).save).toEqual(run.save);
        }),
        SEEDED,
      );
    });

    test('a recording replays to the same state', () => {
      fc.assert(
        fc.property(seeds, fc.nat(steps), mashing, (seed, length, moves) => {
          const run = mash(botRun(seed, length), moves);
          const shared: unknown = JSON.parse(JSON.stringify(packRecording(run.recording)));
          expect(replay(rules, unpackRecording(rules, readPacked(rulebook, shared))).state).toEqual(
            run.state,
          );
        }),
        SEEDED,
      );
    });

    test('saving and restoring at any point changes nothing', () => {
      fc.assert(
        fc.property(seeds, fc.nat(steps), mashing, mashing, (seed, length, before, after) => {
          const run = mash(botRun(seed, length), before.slice(0, length % 8));
          const restored = new Run(rules, v.parse(saveSchema(rules), JSON.parse(JSON.stringify(run.save))));
          expect(JSON.stringify(v.parse(saveSchema(rules), mash(restored, after).save))).toBe(
            JSON.stringify(v.parse(saveSchema(rules), mash(run, after).save)),
          );
        }),
        SEEDED,
      );
    });

    test('a refused command changes nothing and emits nothing', () => {
      fc.assert(
        fc.property(seeds, fc.nat(steps), mashing, (seed, length, moves) => {
          const run = botRun(seed, length);
          let events = 0;
          run.onEvent = () => events++;
          for (const [command] of moves) {
            const before = [JSON.stringify(run.state), events];
            if (!run.apply(command)) expect([JSON.stringify(run.state), events]).toEqual(before);
            run.tick();
          }
        }),
        SEEDED,
      );
    });

    test('a link to a finished run gives its true score, whatever it claims', async () => {
      const { recording, outcome } = finishedRun(11);
      const link = await linkTo({ ...recording, result: { won: true, score: 987_654_321 } });
      const verdict = verify(rulebook, (await openParcel(link)).content);
      expect(verdict.outcome).toEqual(outcome);
      expect(verdict.recording.moves).toEqual(recording.moves);
    });

    const { isDecided } = rulebook;
    if (!isDecided) return;

    test('once a run is decided, no command changes how it ends', () => {
      fc.assert(
        fc.property(seeds, mashing, (seed, moves) => {
          const run = botRun(seed);
          while (!run.outcome && !isDecided(run.state)) run.tick();
          const leftAlone = playWith(new Run(rules, structuredClone(run.save)), () => undefined, 1_000_000);
          expect(leftAlone.outcome).toBeDefined();
          expect(playWith(mash(run, moves), () => undefined, 1_000_000).outcome).toEqual(leftAlone.outcome);
        }),
        SEEDED,
      );
    });
  });
}
