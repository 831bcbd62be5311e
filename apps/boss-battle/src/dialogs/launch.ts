import type { DuelRules } from '@arcade/boss-battle-rules/duel';
import type { State } from '@arcade/boss-battle-rules/state';
import { identityOf, unlessRefused, type Run, type Save } from '@arcade/sim';
import { randomSeed, type Launched } from '@arcade/shell';
import type { BossBattle } from '../types';
import type { Terminal } from './asker';
import { playInDialogs } from './play';

const browser: Terminal = {
  alert: (message) => alert(message),
  prompt: (question, suggestion) => prompt(question, suggestion),
  log: (message) => console.log(message),
};

/** The game is saved after each turn, like any other, so one that is left can be resumed here or on the stage. */
export function launchDialogs({ host, flow, profile, notify }: Launched<BossBattle>): void {
  const { text, language } = host;
  const keep = (run: Run<DuelRules>): void => {
    run.recording.id ??= randomSeed();
    const save: { state: State; recording: Readonly<typeof run.recording> } = run.save;
    if (run.outcome) profile.finish(save, text.anonymous);
    else profile.save(save);
  };
  flow.showTitle('classic');
  const { offeredRun } = flow;
  const saved =
    offeredRun &&
    (unlessRefused(() => profile.saves.load(identityOf(offeredRun.recording))) as
      Save<DuelRules> | undefined);
  const outcome = playInDialogs(browser, text, language, flow.nextSeed(), {
    saved,
    afterTurn: keep,
  })?.outcome;
  flow.showTitle('classic');
  notify(outcome ? `${outcome.won ? text.won : text.lost} · ${outcome.score}` : text.dialogs.farewell);
}
