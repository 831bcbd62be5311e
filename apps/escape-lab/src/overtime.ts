import { randomSeed, type Launched } from '@arcade/shell';
import { identityOf, Run, type Save } from '@arcade/sim';
import { effect, untracked } from '@preact/signals-core';
import { overtimeOf, rules } from '@arcade/escape-lab-rules/rules';
import type { EscapeLab } from './types';

/**
 * Saves a room's overtime the moment that its time runs out, so that the title offers it after a reload.
 * The result's main button starts an overtime of its own, which takes this one's place.
 */
export function keepOvertime({ flow, profile }: Launched<EscapeLab>): void {
  let spare: Save<EscapeLab> | undefined;
  effect(() => {
    const { state } = flow;
    untracked(() => {
      if (state.name === 'ending' && !spare) {
        const { run } = state.attempt;
        const setup = overtimeOf(run.state);
        if (!setup) return;
        spare = Run.start(rules, run.recording.seed, setup).save;
        spare.recording.id = randomSeed();
        profile.save(spare);
      } else if (state.name === 'title') spare = undefined;
      else if (state.name === 'playing' && spare) {
        if ('overtime' in state.attempt.run.recording.setup)
          profile.saves.remove(identityOf(spare.recording));
        else profile.save(spare, { isDropped: true });
        spare = undefined;
      }
    });
  });
}
