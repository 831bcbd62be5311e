import { html, type Host } from '@arcade/shell';
import { explain } from '../narration';
import { isMighty } from '@arcade/boss-battle-rules/damage';
import type { BattleEvent } from '@arcade/boss-battle-rules/events';
import type { State } from '@arcade/boss-battle-rules/state';
import type { BossBattle } from '../types';
import type { Beat } from '../timeline';
import { playMotion, type Motion } from './motions';
import { IMPACT_MS, spawn } from './stagecraft';

/** Events at which the boss leans over the party, and those that light up the whole arena. */
const LOOMS: BattleEvent['type'][] = ['wrong', 'unseen', 'arrival', 'wipedOut'];
const NOVAS: BattleEvent['type'][] = ['rewind', 'slain', 'solved', 'wipedOut'];

/** Plays the motion, missiles and numbers of a beat. */
export function flourish(
  host: Host<BossBattle>,
  { event, state: { fight }, pace }: Beat<State, BattleEvent>,
): void {
  const { stage, text } = host;
  const move = (selector: string, motion: Motion, delay = 0): void =>
    playMotion(stage.querySelector(selector), motion, pace, delay);
  const show = (classes: string, content?: unknown): void => {
    // One figure at a time on the boss, or three blows in a row would hide it.
    if (classes.startsWith('number')) stage.querySelector('.number.on-boss')?.remove();
    spawn(stage.querySelector('.effects'), classes, pace, content);
  };

  if (event.type === 'strike' || event.type === 'wound') {
    const { role, amount, factors } = event;
    const isStrike = event.type === 'strike';
    const place = `${role} ${isStrike ? 'on-boss' : 'on-hero'}`;
    if (isStrike) move(`.hero.${role}`, role === 'warrior' ? 'leap' : 'recoil');
    else if (!factors.includes('charm')) move('.boss', 'loom');
    if (isStrike && role !== 'warrior') show(`missile ${role} ${fight.spell}`);
    const victim = isStrike ? '.boss > div' : `.hero.${role} > div`;
    move(victim, 'flinch', IMPACT_MS);
    // Any faster, and there would be more than three flashes a second.
    if (pace <= 2) move(victim, 'flash', IMPACT_MS);
    if (isMighty(factors) || !isStrike) move('.scene', 'quake', IMPACT_MS);
    if (!isStrike) host.vibrate(40);
    show(`impact ${place} ${isStrike ? fight.spell : `by-${fight.boss.id}`}`);
    show(
      `number ${place} ${isMighty(factors) ? 'mighty' : ''}`,
      html`<b>${amount < 0 ? '+' : amount > 0 ? '−' : ''}${Math.abs(amount)}</b
        >${factors.map((factor) => html`<small>${explain(factor, text)}</small>`)}`,
    );
  }
  if (event.type === 'broken') {
    move('.boss > div', 'flinch');
    show('number mighty mage', text.broken);
  }
  if (event.type === 'heal')
    show('number gain on-hero mage', html`<b>+${event.amount}</b><small>${text.stats.health}</small>`);
  if (event.type === 'reload' && event.amount > 0)
    show(
      `number gain on-hero ${event.role}`,
      html`<b>+${event.amount}</b><small>${text.resources[event.role]}</small>`,
    );
  if (LOOMS.includes(event.type)) move('.boss', 'loom');
  if (NOVAS.includes(event.type)) {
    show('nova');
    move('.scene', 'quake');
  }
}
