import type { State } from '@arcade/escape-lab-rules/rules';

/** What each of Classic's puzzles finds running. */
const CLASSIC = [[], ['power'], ['power', 'keypad', 'specimens']];
const EVERYTHING = ['power', 'keypad', 'specimens', 'cables', 'core'];

/** The lab's systems that are running, for the picture and the sound alike. */
export function awakeSystems(state: State): readonly string[] {
  if (state.mode !== 'classic') return state.solved;
  return state.escaped ? EVERYTHING : (CLASSIC[state.puzzle - 1] ?? []);
}
