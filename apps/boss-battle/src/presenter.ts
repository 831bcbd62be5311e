import type { Host, Presenter } from '@arcade/shell';
import type { BattleEvent } from '@arcade/boss-battle-rules/events';
import type { Quest, QuestEvent } from '@arcade/boss-battle-rules/quest/state';
import { isQuest } from '@arcade/boss-battle-rules/rules';
import type { State } from '@arcade/boss-battle-rules/state';
import { createQuestSoundtrack } from './quest/soundtrack';
import { createQuestView, QUEST_BEATS } from './quest/view';
import { createSoundtrack } from './soundtrack';
import { createTimeline } from './timeline';
import type { BossBattle } from './types';
import { createView, DUEL_BEATS } from './view/view';

/** Duels and quests each have a picture and a sound of their own. This hands each run to the pair that fits it. */
export function createPresenter(host: Host<BossBattle>): Presenter<BossBattle> {
  let shown: { isQuest: boolean; presenter: Presenter<BossBattle> } | undefined;

  const create = (forQuest: boolean): Presenter<BossBattle> =>
    forQuest
      ? createTimeline<Quest, QuestEvent>(host, QUEST_BEATS, (skip) => [
          createQuestView(host, skip),
          createQuestSoundtrack(host.speaker),
        ])
      : createTimeline<State, BattleEvent>(host, DUEL_BEATS, (skip) => [
          createView(host, skip),
          createSoundtrack(host.speaker),
        ]);

  return {
    show(scene) {
      if (shown?.isQuest !== isQuest(scene.state)) {
        shown?.presenter.dispose?.();
        shown = { isQuest: isQuest(scene.state), presenter: create(isQuest(scene.state)) };
      }
      shown.presenter.show(scene);
    },
    react: (event, state) => shown?.presenter.react(event, state),
    draw: (state, blend, seconds) => shown?.presenter.draw?.(state, blend, seconds),
    refresh: () => shown?.presenter.refresh?.(),
    settled: async (state) => shown?.presenter.settled?.(state),
    focus: () => shown?.presenter.focus?.(),
    dispose: () => shown?.presenter.dispose?.(),
  };
}
