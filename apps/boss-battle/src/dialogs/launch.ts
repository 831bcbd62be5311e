import type { DuelRules } from '@arcade/boss-battle-rules/duel';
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
  flow.showTitle('classic');
  const { offeredRun } = flow;
  const saved = offeredRun && unlessRefused(() => profile.saves.load(identityOf(offeredRun.recording)));
  const keep = (run: Run<DuelRules>): void => {
    const isResumed = run.recording === saved?.recording;
    // As on the stage, a new game sets the old one aside, where the list of saved runs can bring it back.
    if (saved && run.recording.id === undefined && !isResumed) profile.save(saved, { isDropped: true });
    if (!isResumed) run.recording.id ??= randomSeed();
    const save = isResumed ? saved : run.save;
    if (run.outcome) profile.finish(save, text.anonymous);
    else profile.save(save);
  };
  const outcome = playInDialogs(browser, text, language, flow.nextSeed(), {
    saved: saved as Save<DuelRules> | undefined,
    afterTurn: keep,
  })?.outcome;
  flow.showTitle('classic');
  notify(outcome ? `${outcome.won ? text.won : text.lost} · ${outcome.score}` : text.dialogs.farewell);
}
