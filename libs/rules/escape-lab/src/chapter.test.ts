import { chatLinkLength, describeRules, LONGEST_CHAT_LINK } from '@arcade/rules-suite';
import { dailyTerms, packRecording, playWith, Run, stepsOpen, verify } from '@arcade/sim';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { createBot } from './bot';
import { offeredHint } from './chapter-hints';
import { pocketOf } from './chapter-state';
import { KINDS } from './content/devices';
import { generateLayout } from './content/plan';
import { PROPS, SITES, TOOLS } from './content/sites';
import { rulebook } from './rulebook';
import { overtimeOf, rules } from './rules';
import { layoutFaults } from './sweep/layout-faults';
import { playPair } from './sweep/pair';

const setup = (site = 'lab', level = 2) => ({ mode: 'protocol', timed: true, level, site });
const start = (seed = 7, site, level) => Run.start(rules, seed, setup(site, level));
const until = (stop, run = start()) => playWith(run, createBot(), 500, stop);
const lit = () => until(({ solved }) => solved.length === 1);
const applied = (run, ...commands) => commands.map((command) => run.apply(command));

const commands = fc.oneof(
  fc.constantFrom('validate', 'erase', 'shine', 'open', 'start'),
  fc.record({ flip: fc.nat(6) }),
  fc.record({ digit: fc.nat(9) }),
  fc.record({ unpick: fc.nat(9) }),
  fc.record({ from: fc.nat(5), to: fc.nat(5) }),
  fc.record({ go: fc.constantFrom('room', 'shelf', ...KINDS, ...PROPS) }),
  fc.record({ hint: fc.constantFrom('where', 'next', 'answer') }),
  fc.record({ mark: fc.nat(24) }),
  fc.record({ dial: fc.nat(21), value: fc.nat(6) }),
  fc.record({ take: fc.constantFrom(...TOOLS) }),
  fc.record({ use: fc.constantFrom(...TOOLS) }),
  fc.record({ beam: fc.nat(5) }),
);

describeRules('duo', {
  rulebook,
  setup: { mode: 'duo', level: 2, site: 'greenhouse', wing: 1 },
  createBot: () => createBot(2),
  commands,
  steps: 260,
});

describe('a room in a site', () => {
  test('whatever is pressed, it saves, replays, and changes only for a command that it takes', () => {
    const mashing = fc.array(commands, { minLength: 60, maxLength: 120 });
    const property = fc.property(
      fc.nat(),
      fc.constantFrom(...SITES),
      fc.nat(80),
      mashing,
      (seed, site, steps, mashed) => {
        const run = playWith(start(seed, site), createBot(), steps);
        for (const command of mashed) {
          const before = JSON.stringify(run.state);
          if (!run.apply(command)) expect(JSON.stringify(run.state)).toBe(before);
        }
        expect(v.parse(rules.schemas.state, JSON.parse(JSON.stringify(run.state)))).toEqual(run.state);
        until(undefined, run);
        expect(verify(rulebook, packRecording(run.recording)).playback.state).toEqual(run.state);
      },
    );
    fc.assert(property, { seed: 2027, numRuns: 20 });
  });

  test.each([1, 2, 3])('at level %i, each station has one answer, which deduction reaches', (level) => {
    const layouts = Array.from({ length: 36 }, (_, seed) =>
      generateLayout(seed * 7919, SITES[seed % 3], level),
    );
    expect(layouts.flatMap((layout) => layoutFaults(layout, level))).toEqual([]);
    expect(new Set(layouts.flatMap(({ plan }) => [...plan.stations, 'core']))).toEqual(new Set(KINDS));
    expect(new Set(layouts.map(({ plan }) => plan.stations.join())).size).toBeGreaterThan(30);
  });

  test.each(['pipes', 'mirrors', 'scales', 'wheel', 'wave'])(
    'the audit notices a wrong answer at the %s, and a lost card',
    (kind) => {
      let seed = 0;
      while (!generateLayout(seed, 'lab', 2).plan.stations.includes(kind)) seed++;
      const [wrong, short] = [generateLayout(seed, 'lab', 2), generateLayout(seed, 'lab', 2)];
      wrong.room[kind].solution[0] ^= 1;
      short.plan.cards = short.plan.cards.filter(({ station }) => station !== kind);
      expect(layoutFaults(wrong, 2)).toContain(`${kind} has its one answer`);
      expect(layoutFaults(short, 2)).toEqual(
        expect.arrayContaining([`${kind} has its one answer`, `${kind} falls to deduction`]),
      );
    },
  );

  test('only its first station can be reached in the dark', () => {
    expect([...KINDS, ...PROPS].filter((go) => start().apply({ go }))).toEqual([
      start().state.plan.stations[0],
    ]);
  });

  test('a toolbox opens to its key alone, once that has been taken, and the key is then spent', () => {
    const run = lit();
    const { at } = run.state.plan.tools.find(({ tool }) => tool === 'key');
    expect(applied(run, { go: 'toolbox' }, 'open', { use: 'key' }, { take: 'key' })).toEqual([
      true,
      false,
      false,
      false,
    ]);
    until(({ taken }) => taken.includes('key'), run);
    expect([run.state.at, pocketOf(run.state)]).toEqual([at, ['key']]);
    expect(applied(run, { take: 'key' }, { go: 'toolbox' }, { use: 'lamp' }, { use: 'key' })).toEqual([
      false,
      true,
      false,
      true,
    ]);
    expect(pocketOf(run.state)).toEqual([]);
  });

  test('the wall is read under the lamp, a patch at a time', () => {
    const run = until(({ at }) => at === 'board');
    const inked = run.state.plan.cards.filter(({ at }) => at === 'board').map(({ patch }) => patch);
    const sweep = () => [0, 1, 2, 3, 4, 5].filter((beam) => run.apply({ beam }));
    expect(sweep()).toEqual([]);
    run.apply({ use: 'lamp' });
    expect([sweep(), sweep(), pocketOf(run.state)]).toEqual([inked.sort(), [], ['lamp']]);
  });

  test('following the hints alone finds every clue', () => {
    const run = until(({ solved }) => solved.length === 1, Run.start(rules, 7, { ...setup(), timed: false }));
    const { state } = run;
    for (const station of state.plan.stations.slice(1)) {
      for (run.apply({ go: station }); offeredHint(state, 'where')?.thing; run.apply({ go: station })) {
        run.apply({ hint: 'where' });
        const { thing, tool } = state.hints.at(-1);
        applied(run, { go: thing }, tool ? { use: tool } : 'open', ...TOOLS.map((take) => ({ take })));
        applied(run, ...[0, 1, 2, 3, 4, 5].map((beam) => ({ beam })));
      }
      expect(offeredHint(state, 'next')).toMatchObject({ station });
    }
    expect(state.opened).toHaveLength(5);
  });

  test('overtime keeps what was done, is not ranked, and refuses what cannot have been done there', () => {
    const lost = playWith(
      until(({ solved }) => solved.length === 3),
      () => undefined,
      6000,
    );
    const overtime = overtimeOf(lost.state);
    const run = Run.start(rules, 7, overtime);
    expect(run.state).toEqual({ ...lost.state, timer: { elapsed: 6000, limit: null } });
    const packed = packRecording(until(undefined, run).recording);
    expect(verify(rulebook, packed)).toMatchObject({ outcome: { won: true }, board: undefined });
    for (const forged of [
      { dials: {} },
      { at: 'pot' },
      { hints: [{ station: 'core', tier: 'next', subject: 9 }] },
    ]) {
      const setup = { ...overtime, overtime: { ...overtime.overtime, ...forged } };
      expect(() => verify(rulebook, { ...packed, setup })).toThrow('damaged');
    }
  });

  test('its run fits in a chat message', async () => {
    expect(await chatLinkLength(until(undefined, start(7, 'lab', 3)).recording, 60)).toBeLessThanOrEqual(
      LONGEST_CHAT_LINK,
    );
  });
});

describe('the rulebook', () => {
  const opened = (...runs) =>
    stepsOpen(Object.assign({}, ...runs.map(({ save }) => rulebook.awardsFor(save))), SITES);

  test('escaping a site, alone or in a pair, opens the next', () => {
    const [wing] = playPair({ seed: 1, site: 'greenhouse', level: 1 }, [1, 1]);
    expect([opened(lit()), opened(until()), opened(until(), wing)]).toEqual([1, 2, 3]);
  });

  test('the daily names its site, and goes to each of the three', () => {
    const days = Array.from({ length: 20 }, (_, day) => dailyTerms(rulebook, `2027-03-${10 + day}`).site);
    expect(new Set(days)).toEqual(new Set(SITES));
  });

  test('a challenge to a room with no site is played in that room, whatever site the challenger has chosen', () => {
    const fixed = { mode: 'protocol', timed: true, level: 2 };
    expect(Run.start(rules, 7, { ...setup('observatory', 1), ...rulebook.termsOf(fixed) }).state).toEqual(
      Run.start(rules, 7, fixed).state,
    );
    expect(v.is(rules.schemas.setup, { ...fixed, site: 'moon' })).toBe(false);
  });
});
