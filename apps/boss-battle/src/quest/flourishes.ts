import { html, type Host } from '@arcade/shell';
import type { Quest, QuestEvent } from '@arcade/boss-battle-rules/quest/state';
import type { Beat } from '../timeline';
import type { BossBattle } from '../types';
import { playMotion, type Motion } from '../view/motions';
import { IMPACT_MS, spawn } from '../view/stagecraft';

/** Plays the motion and the numbers of a beat. */
export function flourish(host: Host<BossBattle>, { event, pace }: Beat<Quest, QuestEvent>): void {
  const { stage } = host;
  const words = host.text.quest;
  const foe = 'foe' in event ? `[data-foe="${event.foe ?? ''}"] .sprite` : '';
  // A short screen has no room for the heroes' figures, and shows their numbers on their cards.
  const hero =
    'hero' in event ? `:is([data-hero="${event.hero ?? ''}"], [data-card="${event.hero ?? ''}"])` : '';
  const move = (who: string, motion: Motion, delay = 0): void =>
    playMotion(stage.querySelector(`${who} > span`), motion, pace, delay);
  const show = (who: string, classes: string, content?: unknown): void => {
    for (const place of stage.querySelectorAll(`${who} > .effects`)) {
      if (content) place.querySelector('.number')?.remove();
      spawn(place, classes, pace, content);
    }
  };
  const say = (who: string, classes: string, figure: string, note = ''): void =>
    show(who, `number ${classes}`, html`<b>${figure}</b>${note && html`<small>${note}</small>`}`);
  const hit = (who: string): void => {
    move(who, 'flinch', IMPACT_MS);
    show(who, 'impact');
  };

  switch (event.type) {
    case 'order':
      return move(hero, 'recoil');
    case 'skill':
      move(hero, 'recoil');
      show(foe.includes('""') ? hero : foe, 'impact ring');
      return say(hero, 'gain', '', words.actions[event.skill][0]);
    case 'damage':
      if (event.hero !== undefined) move(hero, 'lunge');
      hit(foe);
      return say(
        foe,
        event.amount > 0 ? event.cause : 'gain',
        `${event.amount > 0 ? '−' : '+'}${Math.abs(event.amount)}`,
        event.cause === 'poison' ? words.poison : '',
      );
    case 'move':
      return move(foe, 'loom');
    case 'foiled':
      move(foe, 'flinch');
      return say(foe, 'mighty', '', words.foiled[event.how]);
    case 'hurt':
      hit(hero);
      if (event.amount > 0) host.vibrate(40);
      return say(
        hero,
        'on-hero',
        event.amount > 0 ? `−${event.amount}` : '',
        event.blocked > 0 ? `${words.block} ${event.blocked}` : '',
      );
    case 'healed':
    case 'mended':
      return say(hero || foe, 'gain', `+${event.amount}`);
    case 'wasted':
    case 'charmed':
      return say(hero, 'on-hero', '', words[event.type]);
    case 'spared':
    case 'felled':
      return show(hero || foe, 'impact ring');
    case 'down':
    case 'rewind':
    case 'triumph':
    case 'ambush':
      return playMotion(stage.querySelector('.ground'), 'quake', pace);
    default:
  }
}
