import type { Presenter, Speaker } from '@arcade/shell';
import { levelOf } from '@arcade/tetris-rules/player';
import { isDifficult, type Feat } from '@arcade/tetris-rules/scoring';
import type { State, TetrisEvent } from '@arcade/tetris-rules/state';
import { isInDanger } from './danger';
import { peopleIn } from './seats';
import { effects, tunes } from './sounds';
import type { Tetris } from './types';
import { weightOf } from './weight';

/** A combo climbs the minor scale. */
const COMBO_SEMITONES = [0, 2, 3, 5, 7, 8, 10, 12];

export function createSoundtrack(speaker: Speaker): Presenter<Tetris> {
  let people: State[] = [];
  let isTempoStale = false;
  let wasInDanger = false;

  const setTempo = (): void => {
    const players = people.map(({ player }) => player);
    isTempoStale = false;
    wasInDanger = players.some(isInDanger);
    const tempo = 1 + Math.min(Math.max(...players.map(levelOf)) - 1, 15) * 0.03 + (wasInDanger ? 0.12 : 0);
    speaker.setTune(players.some(({ toppedOut }) => toppedOut) ? undefined : tunes.dance, tempo);
  };

  const playFeat = (feat: Feat): void => {
    const weight = weightOf(feat);
    speaker.play(
      isDifficult(feat) || feat.perfect ? effects.bigClear : effects.clear,
      COMBO_SEMITONES[feat.combo] ?? 12,
    );
    if (weight > 0.3) speaker.play(weight > 0.7 ? effects.boom : effects.thud);
  };

  const play = (event: TetrisEvent): void => {
    switch (event.type) {
      case 'turn':
        return speaker.play(event.spin === 'none' ? effects.turn : effects.spin);
      case 'lock':
        return speaker.play(event.hardDrop === undefined ? effects.lock : effects.drop);
      case 'feat':
        return playFeat(event.feat);
      case 'topOut':
        speaker.hush();
        return speaker.play(effects.topOut);
      case 'opponent':
      case 'fault':
      case 'roundOver':
      case 'exercise':
        return;
      case 'split':
      case 'solved':
      case 'won':
        return speaker.play(effects.levelUp);
      case 'undo':
      case 'wipe':
        return speaker.play(effects.hold, -7);
      default:
        speaker.play(effects[event.type]);
    }
  };

  return {
    show(scene) {
      people = peopleIn(scene).map(({ state }) => state);
      setTempo();
    },
    draw() {
      if (!isTempoStale) return;
      if (!wasInDanger && people.some(({ player }) => isInDanger(player))) speaker.play(effects.danger);
      setTempo();
    },
    react(event, state) {
      const isEcho = event.type === 'roundStart' && state !== people[0];
      if (!people.includes(state) || isEcho) return;
      isTempoStale ||= event.type === 'lock' || event.type === 'roundStart';
      play(event);
    },
  };
}
