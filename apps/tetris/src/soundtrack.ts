import type { Follower } from '@arcade/shell';
import type { Synth } from '@arcade/synth';
import { isInDanger } from './danger';
import { levelOf, type Player } from './rules/player';
import { isDifficult } from './rules/scoring';
import { effects, tunes } from './sounds';
import type { Tetris } from './types';

/** A combo climbs the minor scale. */
const COMBO_SEMITONES = [0, 2, 3, 5, 7, 8, 10, 12];

export function createSoundtrack(synth: Synth): Follower<Tetris> {
  let placed = 0;
  let wasInDanger = false;

  const setTempo = (player: Player): void => {
    placed = player.placed;
    wasInDanger = isInDanger(player);
    const tempo = 1 + Math.min(levelOf(player) - 1, 15) * 0.03 + (wasInDanger ? 0.12 : 0);
    synth.setTune(player.toppedOut ? undefined : tunes.dance, tempo);
  };

  return {
    show: ({ player }) => setTempo(player),
    draw({ player }) {
      if (player.placed === placed) return;
      if (!wasInDanger && isInDanger(player)) synth.play(effects.danger);
      setTempo(player);
    },
    react(event) {
      switch (event.type) {
        case 'turn':
          return synth.play(event.spin === 'none' ? effects.turn : effects.spin);
        case 'lock':
          return synth.play(event.hardDrop === undefined ? effects.lock : effects.drop);
        case 'feat': {
          const { feat } = event;
          return synth.play(
            isDifficult(feat) || feat.perfect ? effects.bigClear : effects.clear,
            COMBO_SEMITONES[feat.combo] ?? 12,
          );
        }
        case 'topOut':
          synth.hush();
          return synth.play(effects.topOut);
        case 'opponent':
        case 'fault':
          return;
        case 'split':
        case 'won':
          return synth.play(effects.levelUp);
        case 'undo':
        case 'wipe':
          return synth.play(effects.hold, -7);
        default:
          synth.play(effects[event.type]);
      }
    },
  };
}
