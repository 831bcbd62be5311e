import type { BattleRules } from '@arcade/boss-battle-rules/rules';
import type { State } from '@arcade/boss-battle-rules/state';
import type { Run } from '@arcade/sim';
import { randomSeed, type Launched } from '@arcade/shell';
import type { BossBattle } from '../types';
import type { Terminal } from './asker';
import { playInDialogs } from './play';

const browser: Terminal = {
  alert: (message) => alert(message),
  prompt: (question, suggestion) => prompt(question, suggestion),
  log: (message) => console.log(message),
};

/** The game is saved after each turn, like any other, so one that is left can be resumed on the stage. */
export function launchDialogs({ host, flow, profile, notify }: Launched<BossBattle>): void {
  const { text, language } = host;
  const keep = (run: Run<BattleRules>): void => {
    run.recording.id ??= randomSeed();
    const save: { state: State; recording: Readonly<typeof run.recording> } = run.save;
    if (run.outcome) profile.finish(save, text.anonymous);
    else profile.save(save);
  };
  const outcome = playInDialogs(browser, text, language, flow.nextSeed(), keep)?.outcome;
  flow.showTitle('classic');
  notify(outcome ? `${outcome.won ? text.won : text.lost} · ${outcome.score}` : text.dialogs.farewell);
}
