import type { Speaker } from '@arcade/shell';
import type { Effect } from '@arcade/synth';
import { isTyrant } from '@arcade/boss-battle-rules/combat/foes';
import type { HeroId, Skill } from '@arcade/boss-battle-rules/combat/heroes';
import type { Quest, QuestEvent } from '@arcade/boss-battle-rules/quest/state';
import { effects, tunes } from '../sounds';
import { atPace } from '../soundtrack';
import type { Beat, Performer } from '../timeline';
import { landOf } from './screen';

type Cue = keyof typeof effects;

const BLOWS: Record<HeroId, Cue> = {
  warrior: 'warrior',
  mage: 'mage',
  archer: 'archer',
  rogue: 'archer',
  bard: 'warrior',
};
const SKILL_CUES: Partial<Record<Skill, Cue>> = {
  taunt: 'horn',
  swap: 'rewind',
  shield: 'reload',
  venom: 'poison',
  encore: 'lute',
  echo: 'lute',
};
const CUES: Partial<Record<QuestEvent['type'], Cue>> = {
  order: 'aim',
  wasted: 'stance',
  charmed: 'lilithVoice',
  foiled: 'parry',
  healed: 'reload',
  mended: 'reload',
  spared: 'mighty',
  down: 'fall',
  felled: 'slay',
  travel: 'steps',
  taken: 'mighty',
  bargain: 'reload',
  guessed: 'victory',
  missed: 'chronosVoice',
  triumph: 'victory',
  rout: 'collapse',
  rewind: 'rewind',
};

export function createQuestSoundtrack(speaker: Speaker): Performer<Quest, QuestEvent> {
  return {
    begin: () => undefined,
    perform: (beat) => speaker.play(atPace(cueFor(beat), beat.pace)),
    rest(quest) {
      const { phase, combat, puzzle } = quest;
      const isLed = combat.foes.some(({ id }) => isTyrant(id));
      if (phase === 'fight') speaker.setTune(tunes[landOf(quest)], puzzle ? 0.85 : isLed ? 1.12 : 1);
      else if (phase === 'riddle') speaker.setTune(tunes.riddle);
      else speaker.setTune(['map', 'spoils', 'event'].includes(phase) ? tunes.camp : undefined);
    },
  };
}

function cueFor({ event, state: { combat } }: Beat<Quest, QuestEvent>): Effect {
  const foe = combat.foes['foe' in event ? (event.foe ?? 0) : 0]?.id;
  const tyrant = foe && isTyrant(foe) ? foe : undefined;
  switch (event.type) {
    case 'skill':
      return effects[SKILL_CUES[event.skill] ?? 'skill'];
    case 'damage': {
      const hero = combat.heroes[event.hero ?? -1];
      return effects[hero ? BLOWS[hero.id] : event.cause === 'poison' ? 'poison' : 'bite'];
    }
    case 'hurt':
      return [...effects[tyrant ?? 'bite'], ...(event.blocked > 0 ? effects.parry : [])];
    case 'move':
      return event.kind === 'howl' || event.kind === 'raise' ? effects.growl : [];
    case 'ambush':
      return effects[tyrant ? (`${tyrant}Voice` as const) : 'growl'];
    default: {
      const cue = CUES[event.type];
      return cue ? effects[cue] : [];
    }
  }
}
