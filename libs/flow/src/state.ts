import type { ImportReport, ProfileTypes, SavedRun, Standing } from '@arcade/profile';
import type { Recording, Save } from '@arcade/sim';
import type { Challenge } from './challenge';
import type { Match } from './match';
import type { ReplayPlayer } from './replay-player';
import type { RunRequest } from './requests';
import type { Scene } from './stage';

/** The player's go at a run: the match, and what a restart would ask for. */
export interface Attempt<G extends ProfileTypes> {
  match: Match<G>;
  /** The first seat's run, which is the one that is saved and ranked. */
  run: Save<G>;
  request: RunRequest<G>;
  /** The run that was dropped for this one, and can be brought back. */
  replaced?: Save<G>;
}

/** A page opens over a screen, and closes back to it. */
export type Page<G extends ProfileTypes> =
  | { name: 'settings' | 'bindings' | 'scores' | 'data' | 'own' }
  | { name: 'saves'; deleted?: { run: Save<G>; saved: SavedRun<G> } }
  | { name: 'daily'; day?: string }
  | { name: 'share'; recording: Recording<G>; isRanked: boolean; isOwn: boolean }
  | { name: 'imported'; report: ImportReport };

/** `backdrop` is the run behind a menu. It is absent until the page has had time to draw one. */
export type Situation<G extends ProfileTypes> =
  | { name: 'title'; mode: G['setup']['mode']; backdrop?: Match<G> }
  | { name: 'setup'; request: RunRequest<G>; replacing?: SavedRun<G>; backdrop?: Match<G> }
  | { name: 'challenge'; challenge: Challenge<G>; backdrop: Match<G> }
  | { name: 'countdown'; attempt: Attempt<G>; left: number }
  | { name: 'playing' | 'paused'; attempt: Attempt<G> }
  | { name: 'ending' | 'over'; attempt: Attempt<G>; standing: Standing<G> }
  | { name: 'replay'; player: ReplayPlayer<G>; from: FlowState<G> };

export type FlowState<G extends ProfileTypes> = Situation<G> & { pages: readonly Page<G>[] };

/** What a page tells outside scripts, in `data-screen`. */
export type Screen = 'title' | 'setup' | 'playing' | 'paused' | 'over' | 'replay';

export function screenOf<G extends ProfileTypes>(state: Situation<G>): Screen {
  switch (state.name) {
    case 'countdown':
    case 'ending':
      return 'playing';
    case 'challenge':
      return state.challenge.verdict ? 'replay' : 'title';
    default:
      return state.name;
  }
}

export function modeIn<G extends ProfileTypes>(state: Situation<G>): G['setup']['mode'] {
  switch (state.name) {
    case 'title':
      return state.mode;
    case 'setup':
      return state.request.mode;
    case 'challenge':
      return state.challenge.request.mode;
    case 'replay':
      return state.player.verdict.recording.setup.mode;
    default:
      return state.attempt.request.mode;
  }
}

export function sceneIn<G extends ProfileTypes>(state: Situation<G>): Scene<G> | undefined {
  if (state.name === 'replay') return state.player.scene.value;
  return 'attempt' in state ? state.attempt.match.scene : state.backdrop?.scene;
}
