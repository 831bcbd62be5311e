import { backupOf, Browser, importInto } from '@arcade/profile/testing';
import { identityOf, replay, verify } from '@arcade/sim';
import { toy, toyPuzzle } from '@arcade/sim/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Tab } from './testing';

/**
 * Two tabs do whatever their screens offer, crash and import old backups. The model holds only what a player
 * could have seen: how far each run had got whenever it had to be saved, and how each ended.
 */

const lengthOf = ({ ticks, moves }) => ticks * 1000 + moves.length;
const attemptIn = ({ flow }) => flow.state.attempt;
const on =
  (...names) =>
  ({ flow }) =>
    names.includes(flow.state.name) && flow.state.pages.length === 0;
const always = () => true;
const nth = (list, n) => list[n % list.length];
const inRun = on('playing', 'paused', 'countdown');

function noteSaved(model, recording) {
  const id = identityOf(recording);
  if (recording.moves.length > 0)
    model.saved.set(id, Math.max(model.saved.get(id) ?? 0, lengthOf(recording)));
}

/** Only the five latest dropped runs are promised, so a dropped run leaves the model once it has been checked. */
function dropping(model, tab, recording, drop) {
  const id = identityOf(recording);
  const isFurthest = lengthOf(recording) >= (model.saved.get(id) ?? 0);
  drop();
  if (recording.moves.length > 0 && !model.scores.has(id))
    expect(lengthOf(tab.profile.saves.load(id).recording)).toBeGreaterThanOrEqual(lengthOf(recording));
  if (isFurthest) model.saved.delete(id);
}

// Each has the screens that offer it, what it does, and how often it is picked.
const ACTIONS = {
  play: [on('title'), ({ flow }) => flow.begin(), 2],
  daily: [on('title'), ({ flow }) => flow.playDaily()],
  restore: [
    (tab) => on('title')(tab) && tab.profile.savedRuns().length > 0,
    ({ flow, profile }, { n }) => flow.restore(nth(profile.savedRuns(), n < 5 ? 0 : n)),
    6,
  ],
  newGame: [
    (tab) => on('title')(tab) && tab.flow.offeredRun !== undefined,
    (tab, { model }) => {
      const { recording } = tab.profile.saves.load(identityOf(tab.flow.offeredRun.recording));
      dropping(model, tab, recording, () => tab.flow.newGame());
    },
  ],
  move: [on('playing'), (tab, { n }) => tab.play(n + 1), 8],
  end: [
    on('playing'),
    (tab, { n, world }) => tab.play(world.rulebook.rules.time && n % 2 ? 'fall' : 'stop'),
    2,
  ],
  wait: [always, (tab, { n }) => tab.wait(n), 4],
  pause: [always, ({ flow }) => flow.pause(), 2],
  back: [always, ({ flow }) => flow.back(), 3],
  menu: [on('paused', 'over'), ({ flow }) => flow.showTitle(), 2],
  settings: [always, ({ flow }) => flow.open({ name: 'settings' })],
  restart: [
    inRun,
    (tab, { model }) => dropping(model, tab, attemptIn(tab).run.recording, () => tab.flow.restart()),
    2,
  ],
  playAgain: [on('over'), ({ flow }) => flow.restart()],
  undo: [
    (tab) => on('paused')(tab) && attemptIn(tab).replaced !== undefined,
    (tab, { model }) => {
      const { run, replaced } = attemptIn(tab);
      if (model.scores.has(identityOf(replaced.recording))) return tab.flow.restore(replaced);
      dropping(model, tab, run.recording, () => tab.flow.restore(replaced));
      expect(identityOf(tab.flow.scene.recording)).toBe(identityOf(replaced.recording));
    },
    4,
  ],
  watch: [
    (tab) => on('title', 'over')(tab) && tab.profile.results.board('points').best() !== undefined,
    ({ flow, profile: { rulebook, results } }) =>
      flow.watch(verify(rulebook, results.replays.of(results.board('points').best()))),
  ],
  crash: [always, (_tab, { world, index }) => (world.tabs[index] = world.open())],
  hear: [always, ({ profile }) => profile.sync()],
  backUp: [always, ({ profile }, { world }) => world.backups.push(backupOf(profile))],
  import: [
    on('title'),
    ({ flow, profile }, { world, n }) =>
      world.backups.length > 0 && flow.showImported(importInto(profile, nth(world.backups, n))),
  ],
};

function observe(model, tab, pace) {
  const { name, attempt, standing } = tab.flow.state;
  const isStill = ['title', 'paused', 'over'].includes(name) || (name === 'playing' && pace === 'turns');
  if (isStill) expect(tab.clock.idle).toBe(true);
  if (name === 'countdown' || (name === 'playing' && pace !== 'turns')) expect(tab.clock.idle).toBe(false);
  if (!standing) return;
  const id = identityOf(attempt.run.recording);
  expect(model.scores.get(id) ?? standing, 'a run is finished once').toBe(standing);
  expect(lengthOf(standing.run.recording), 'by its furthest copy').toBeGreaterThanOrEqual(
    model.saved.get(id) ?? 0,
  );
  model.scores.set(id, standing);
  model.saved.delete(id);
}

function checkDisk(model, { browser, rulebook }) {
  const profile = browser.profile(rulebook);
  const saves = new Map(
    profile
      .savedRuns()
      .map(({ recording }) => [identityOf(recording), profile.saves.load(identityOf(recording))]),
  );
  for (const [id, length] of model.saved)
    expect(lengthOf(saves.get(id).recording), 'the further copy wins').toBeGreaterThanOrEqual(length);
  for (const { state, recording } of saves.values())
    expect(replay(rulebook.rules, recording).state).toEqual(state);
  expect([...model.scores.keys()].filter((id) => saves.has(id))).toEqual([]);
  const rows = profile.results
    .board('points')
    .everyRow()
    .map(({ run, score }) => [run, score]);
  const placed = [...model.scores]
    .filter(([, { row }]) => row)
    .map(([id, { outcome }]) => [id, outcome.score]);
  expect([rows, browser.troubles]).toEqual([placed, []]);
}

function commandOf(name, index, n) {
  const [isOffered, act] = ACTIONS[name];
  return {
    check: (model) => isOffered(model.world.tabs[index]),
    async run(model, world) {
      const tab = world.tabs[index];
      const before = tab.flow.state;
      await Promise.resolve(act(tab, { model, world, index, n }));
      const { name: now, attempt } = tab.flow.state;
      const hasPaused = before.name !== 'paused' && before.name !== 'replay' && now === 'paused';
      const hasTakenTurn = name === 'move' && world.pace !== 'frames' && now === 'playing';
      if ((hasPaused || hasTakenTurn) && !model.scores.has(identityOf(attempt.run.recording)))
        noteSaved(model, attempt.run.recording);
      for (const each of world.tabs) observe(model, each, world.pace);
      checkDisk(model, world);
    },
    toString: () => `${'AB'[index]}.${name}(${n})`,
  };
}

const names = fc.constantFrom(
  ...Object.entries(ACTIONS).flatMap(([name, [, , weight = 1]]) => Array(weight).fill(name)),
);
const commands = fc.commands(
  [fc.tuple(fc.noBias(names), fc.nat(1), fc.nat(7)).map((choice) => commandOf(...choice))],
  { maxCommands: 120, size: 'max' },
);

test.each([
  ['frames', toy],
  ['clock', toy],
  ['turns', toyPuzzle],
])('at the pace of %s, nothing is lost, doubled or left running', async (pace, rulebook) => {
  const setUp = () => {
    const browser = new Browser();
    const open = () => new Tab(browser, rulebook, { pace });
    const world = { browser, rulebook, pace, open, tabs: [open(), open()], backups: [] };
    // Both start in one run, since chance would seldom bring them there.
    const [a, b] = world.tabs;
    a.flow.begin();
    b.flow.restore(b.flow.offeredRun);
    b.wait(pace === 'frames' ? 2 : 0);
    return { model: { world, saved: new Map(), scores: new Map() }, real: world };
  };
  await fc.assert(
    fc.asyncProperty(commands, (steps) => fc.asyncModelRun(setUp, steps)),
    { seed: 7, numRuns: 60 },
  );
});
