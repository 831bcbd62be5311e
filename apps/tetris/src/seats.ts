import type { Scene, SeatView } from '@arcade/shell';
import type { Tetris } from './types';

/** The seats that people at this device play, or played. */
export function peopleIn(scene: Scene<Tetris>): SeatView<Tetris>[] {
  return scene.state.mode === 'duel' ? [scene, ...scene.others] : [scene];
}
