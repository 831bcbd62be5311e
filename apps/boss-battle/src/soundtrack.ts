import type { Follower } from '@arcade/shell';
import type { Effect, Synth } from '@arcade/synth';
import { isMighty, isParried } from './rules/damage';
import type { State } from './rules/state';
import { effects, tunes } from './sounds';
import type { BossBattle } from './types';
import type { Beat } from './view/beats';

/** Only starts the tune. The rules settle a round at once, so the view plays each cue as it shows the blow. */
export function createSoundtrack(synth: Synth): Follower<BossBattle> {
  return {
    show(state) {
      playTune(synth, state);
      if (state.phase === 'fight' && state.fight.round === 1)
        synth.play(effects[`${state.fight.boss.id}Voice`]);
    },
    react: () => undefined,
  };
}

/** A boss's tune quickens once it has lost half its health. */
export function playTune(synth: Synth, { phase, fight: { boss } }: State): void {
  if (phase === 'fight' || phase === 'gauge')
    synth.setTune(tunes[boss.id], boss.health * 2 > boss.maxHealth ? 1 : 1.12);
  else synth.setTune(phase === 'riddle' || phase === 'camp' ? tunes[phase] : undefined);
}

export function playCue(synth: Synth, beat: Beat, pace: number): void {
  synth.play(cueFor(beat).map((layer) => ({ ...layer, delay: (layer.delay ?? 0) / pace })));
}

function cueFor({ event, state }: Beat): Effect {
  const { id } = state.fight.boss;
  switch (event.type) {
    case 'strike':
      return [...effects[event.role], ...(isMighty(event.factors) ? effects.mighty : [])];
    case 'wound':
      return [...effects[id], ...(isParried(event.factors) ? effects.parry : [])];
    case 'arrival':
    case 'riddle':
    case 'wrong':
    case 'defeat':
      return effects[`${id}Voice`];
    case 'wipedOut':
      return [...effects.collapse, ...effects.fall];
    case 'slain':
    case 'solved':
      return [...effects.collapse, ...effects.victory];
    case 'cover':
    case 'unseen':
      return effects.parry;
    case 'broken':
      return [...effects.parry, ...effects.fall];
    case 'heal':
    case 'relic':
      return effects.mighty;
    case 'yield':
    case 'nextRound':
      return [];
    default:
      return effects[event.type];
  }
}
