import { Tab } from '@arcade/flow/testing';
import { Browser, importInto } from '@arcade/profile/testing';
import { chatLinkLength, LONGEST_CHAT_LINK } from '@arcade/rules-suite';
import { linkTo, packRecording, playWith, Run, verify } from '@arcade/sim';
import { expect, test } from 'vitest';
import { createBot } from './bot';
import { rulebook } from './rulebook';
import { evenSetup, sagaSetup } from './testing';

const played = (setup, stop) => playWith(Run.start(rulebook.rules, 7, setup), createBot(), 2000, stop);
const legend = (difficulty) => evenSetup({ mode: 'legend', difficulty });
const flips = (count) =>
  Array.from({ length: count }, (_, n) => [
    0,
    { type: 'stance', role: 'mage', stance: n % 2 ? 'attack' : 'guard' },
  ]);

test('a campaign with long names and 300 changes of mind fits in a chat message', async () => {
  const names = ['Brünhilde la Farouche', 'Merlin of Carmarthen', 'Robin of Loxley Wood'];
  const setup = legend('normal');
  setup.party.forEach((hero, index) => (hero.name = names[index]));
  const { recording } = played(setup);
  expect(recording.result.won).toBe(true);
  recording.moves.splice(1, 0, ...flips(300));
  expect(await chatLinkLength(recording, 0)).toBeLessThanOrEqual(LONGEST_CHAT_LINK);
});

test("a challenge is played at its rival's difficulty", async () => {
  const { flow, inbox } = new Tab(new Browser(), rulebook, { setupFor: () => legend('easy') });
  await inbox.open(linkTo(played(legend('hard')).recording), 'address');
  flow.begin(flow.state.challenge.request);
  expect(flow.scene.state.campaign.difficulty).toBe('hard');
});

test('a whole saga fits in a chat message, and is challenged with its party at its rank', async () => {
  const setup = sagaSetup({ rank: 1, heroes: ['warrior', 'rogue', 'bard'] });
  const { recording } = played(setup);
  expect(recording.result.won).toBe(true);
  expect(await chatLinkLength(recording, 0)).toBeLessThanOrEqual(LONGEST_CHAT_LINK);
  const { flow, inbox } = new Tab(new Browser(), rulebook, { setupFor: () => sagaSetup() });
  await inbox.open(await linkTo(recording), 'address');
  flow.begin(flow.state.challenge.request);
  expect(flow.state.attempt.run.recording.setup).toEqual(setup);
});

test('an answer of 100,000 characters is refused', () => {
  const { recording } = played(evenSetup());
  expect(verify(rulebook, packRecording(recording)).outcome.won).toBe(true);
  recording.moves.splice(-1, 0, [0, { type: 'answer', text: `${'s'.repeat(100_000)}a` }]);
  expect(() => verify(rulebook, packRecording(recording))).toThrow('damaged');
});

test('a campaign with 50,000 changes of stance is refused', () => {
  const { recording } = played(legend('normal'));
  const moves = [recording.moves[0], ...flips(50_000), ...recording.moves.slice(1)];
  expect(() => verify(rulebook, packRecording({ ...recording, moves }))).toThrow('tooLong');
});

test('an imported save with a forged hoard resumes with its real one', () => {
  const { state, recording } = played(legend('normal'), ({ phase }) => phase === 'camp');
  const forged = {
    ...state,
    campaign: { ...state.campaign, hoard: Array(state.campaign.hoard.length).fill('horn') },
  };
  const { flow, profile } = new Tab(new Browser(), rulebook, { setupFor: () => legend('normal') });
  const lists = {
    settings: {},
    options: {},
    boards: {},
    daily: [],
    replays: [],
    saves: [{ state: forged, recording }],
  };
  importInto(profile, { game: 'boss-battle', version: 1, ...lists });
  flow.restore(profile.savedRuns()[0]);
  expect(flow.scene.state).toEqual(state);
});
