import type { Presenter, Speaker } from '@arcade/shell';
import { isInDanger } from './danger';
import { levelOf, type Player } from '@arcade/tetris-rules/player';
import { isDifficult } from '@arcade/tetris-rules/scoring';
import { effects, tunes } from './sounds';
import type { Tetris } from './types';

/** A combo climbs the minor scale. */
const COMBO_SEMITONES = [0, 2, 3, 5, 7, 8, 10, 12];

export function createSoundtrack(speaker: Speaker): Presenter<Tetris> {
  let placed = 0;
  let wasInDanger = false;

  const setTempo = (player: Player): void => {
    placed = player.placed;
    wasInDanger = isInDanger(player);
    const tempo = 1 + Math.min(levelOf(player) - 1, 15) * 0.03 + (wasInDanger ? 0.12 : 0);
    speaker.setTune(player.toppedOut ? undefined : tunes.dance, tempo);
  };

  return {
    show: ({ state }) => setTempo(state.player),
    draw({ player }) {
      if (player.placed === placed) return;
      if (!wasInDanger && isInDanger(player)) speaker.play(effects.danger);
      setTempo(player);
    },
    react(event) {
      switch (event.type) {
        case 'turn':
          return speaker.play(event.spin === 'none' ? effects.turn : effects.spin);
        case 'lock':
          return speaker.play(event.hardDrop === undefined ? effects.lock : effects.drop);
        case 'feat': {
          const { feat } = event;
          return speaker.play(
            isDifficult(feat) || feat.perfect ? effects.bigClear : effects.clear,
            COMBO_SEMITONES[feat.combo] ?? 12,
          );
        }
        case 'topOut':
          speaker.hush();
          return speaker.play(effects.topOut);
        case 'opponent':
        case 'fault':
          return;
        case 'split':
        case 'won':
          return speaker.play(effects.levelUp);
        case 'undo':
        case 'wipe':
          return speaker.play(effects.hold, -7);
        default:
          speaker.play(effects[event.type]);
      }
    },
  };
}
