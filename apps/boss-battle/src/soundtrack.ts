import type { Speaker } from '@arcade/shell';
import type { Effect } from '@arcade/synth';
import { isMighty, isParried } from '@arcade/boss-battle-rules/damage';
import type { BattleEvent } from '@arcade/boss-battle-rules/events';
import type { State } from '@arcade/boss-battle-rules/state';
import { effects, tunes } from './sounds';
import type { Beat, Performer } from './timeline';

export function createSoundtrack(speaker: Speaker): Performer<State, BattleEvent> {
  return {
    begin({ phase, fight }) {
      if (phase === 'fight' && fight.round === 1) speaker.play(effects[`${fight.boss.id}Voice`]);
    },
    perform: (beat) => speaker.play(atPace(cueFor(beat), beat.pace)),
    rest: (state) => playTune(speaker, state),
  };
}

export function atPace(effect: Effect, pace: number): Effect {
  return effect.map((layer) => ({ ...layer, delay: (layer.delay ?? 0) / pace }));
}

/** A boss's tune quickens once it has lost half its health. */
function playTune(speaker: Speaker, { phase, fight: { boss } }: State): void {
  if (phase === 'fight' || phase === 'gauge')
    speaker.setTune(tunes[boss.id], boss.health * 2 > boss.maxHealth ? 1 : 1.12);
  else speaker.setTune(phase === 'riddle' || phase === 'camp' ? tunes[phase] : undefined);
}

function cueFor({ event, state }: Beat<State, BattleEvent>): Effect {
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
