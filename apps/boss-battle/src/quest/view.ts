import { nothing, render, type Host } from '@arcade/shell';
import { pastOf } from '@arcade/boss-battle-rules/quest/rounds';
import type { Quest, QuestEvent } from '@arcade/boss-battle-rules/quest/state';
import { findChanceInBackground } from '../solver/background-solver';
import type { Beat, BeatLengths, Performer } from '../timeline';
import type { BossBattle } from '../types';
import { focusNext, keepFocus, tell } from '../view/stagecraft';
import type { Attention, Desk } from './desk';
import { flourish } from './flourishes';
import { aimerFrom } from './orders';
import { previewOf } from './preview';
import { poster, questScreen } from './screen';
import { actionEntry, narrate } from './words';

export const QUEST_BEATS: BeatLengths<QuestEvent> = {
  skill: 550,
  damage: 480,
  wasted: 500,
  charmed: 550,
  move: 300,
  foiled: 650,
  hurt: 500,
  healed: 300,
  mended: 500,
  spared: 800,
  down: 800,
  felled: 450,
  triumph: 1200,
  rout: 1000,
};

type Search = Pick<Desk, 'lastChance'>;

/** Their line stays up until the player does something. */
const LASTING: QuestEvent['type'][] = ['ambush', 'missed', 'rewind'];

/** `skip` ends the round that is being shown. */
export function createQuestView(host: Host<BossBattle>, skip: () => void): Performer<Quest, QuestEvent> {
  let current: Quest | undefined;
  let attention: Attention = {};
  let isAnimating = false;
  let search: Search | undefined;

  const paint = (quest: Quest, told?: string): void => {
    isAnimating = told !== undefined;
    if (host.screen === 'title' || host.screen === 'setup') return void render(poster(quest), host.stage);
    const desk = isAnimating
      ? { attention: { tip: () => ['', told ?? ''] } satisfies Attention, skip }
      : { attention, preview: quest.phase === 'fight' ? previewOf(quest) : undefined };
    render(questScreen({ host, quest, attend, lastChance: search?.lastChance, ...desk }), host.stage);
    keepFocus(host);
  };

  const attend = (change: Attention): void => {
    attention = { ...attention, ...change };
    if (current && !isAnimating) paint(current);
  };

  /** The answer comes from a worker, by which time the game may have moved on. */
  const seekChance = async (quest: Quest): Promise<void> => {
    if (quest.phase !== 'fallen' || !quest.saga) search = undefined;
    else if (!search && (host.screen === 'playing' || host.screen === 'replay')) {
      const asked: Search = {};
      search = asked;
      asked.lastChance = await findChanceInBackground(pastOf(quest));
      attend({});
    }
  };

  const pass = ({ event, state }: Beat<Quest, QuestEvent>): void => {
    tell(host, narrate(event, state, host.text));
    const hero = event.type === 'order' ? state.combat.heroes[event.hero] : undefined;
    if (event.type === 'order' && hero) {
      const action = state.plan[event.hero]?.action ?? 0;
      attention = { hero: aimerFrom(state, event.hero), tip: (text) => actionEntry(hero, action, text) };
    } else {
      const isTold = LASTING.includes(event.type) && narrate(event, state, host.text) !== '';
      attention = {
        hero: aimerFrom(state, 0),
        tip: isTold ? (text) => ['', narrate(event, state, text)] : undefined,
      };
    }
  };

  return {
    pass,
    begin(quest) {
      [current, attention, search] = [quest, { hero: aimerFrom(quest, 0) }, undefined];
      paint(quest);
      for (const part of host.stage.querySelectorAll('[role=log], .effects')) part.replaceChildren();
    },
    perform(beat, lasts) {
      pass(beat);
      if (lasts) paint(beat.state, narrate(beat.event, beat.state, host.text));
      flourish(host, beat);
    },
    rest(quest) {
      void seekChance(quest);
      paint(quest);
    },
    focus() {
      focusNext(host);
      if (current) void seekChance(current);
    },
    dispose() {
      current = undefined;
      render(nothing, host.stage);
    },
  };
}
