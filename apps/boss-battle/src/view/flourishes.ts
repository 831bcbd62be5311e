import { animate, html, part, render, type Host } from '@arcade/shell';
import { explain } from '../narration';
import { isMighty } from '@arcade/boss-battle-rules/damage';
import type { BattleEvent } from '@arcade/boss-battle-rules/events';
import type { BossBattle } from '../types';
import type { Beat } from '../timeline';

/** At normal speed. A blow lands `IMPACT_MS` into its beat, as the style sheet and the sounds also assume. */
const IMPACT_MS = 220;
const LINGER_MS = 1700;

const shifts = (...points: string[]): string[] =>
  ['0,0', ...points, '0,0'].map((point) => `translate(${point})`);

const MOTIONS = {
  leap: { transform: shifts('-8%,6%', '62%,-84%', '62%,-78%'), offset: [0, 0.15, 0.4, 0.6, 1] },
  recoil: { transform: shifts('0,-9%', '0,5%') },
  loom: {
    transform: [
      'none',
      'translateY(-4%) scale(.94)',
      'translateY(9%) scale(1.16)',
      'translateY(6%) scale(1.1)',
      'none',
    ],
    offset: [0, 0.2, 0.4, 0.6, 1],
  },
  flinch: { translate: ['0 0', '-4% 1%', '3% 0', '-1% 0', '0 0'] },
  flash: { filter: ['brightness(1.6)', 'none'] },
  quake: { transform: shifts('0,1.5%', '-1%,-1%', '.5%,0') },
} satisfies Record<string, PropertyIndexedKeyframes>;

/** Events at which the boss leans over the party, and those that light up the whole arena. */
const LOOMS: BattleEvent['type'][] = ['wrong', 'unseen', 'arrival', 'wipedOut'];
const NOVAS: BattleEvent['type'][] = ['rewind', 'slain', 'solved', 'wipedOut'];

/** Plays the motion, missiles and numbers of a beat. */
export function flourish(host: Host<BossBattle>, { event, state: { fight }, pace }: Beat): void {
  const { stage, text } = host;
  const move = (selector: string, motion: keyof typeof MOTIONS, delay = 0): void =>
    animate(part(stage, selector, HTMLElement), MOTIONS[motion], {
      duration: 560 / pace,
      delay: delay / pace,
    });
  const spawn = (classes: string, content?: unknown): void => {
    const effect = Object.assign(document.createElement('div'), { className: classes });
    render(content, effect);
    part(stage, '.effects', HTMLElement).append(effect);
    setTimeout(() => effect.remove(), LINGER_MS / pace);
  };

  if (event.type === 'strike' || event.type === 'wound') {
    const { role, amount, factors } = event;
    const isStrike = event.type === 'strike';
    const place = `${role} ${isStrike ? 'on-boss' : 'on-hero'}`;
    if (isStrike) move(`.hero.${role}`, role === 'warrior' ? 'leap' : 'recoil');
    else if (!factors.includes('charm')) move('.boss', 'loom');
    if (isStrike && role !== 'warrior') spawn(`missile ${role} ${fight.spell}`);
    const victim = isStrike ? '.boss > div' : `.hero.${role} > div`;
    move(victim, 'flinch', IMPACT_MS);
    // Any faster, and there would be more than three flashes a second.
    if (pace <= 2) move(victim, 'flash', IMPACT_MS);
    if (isMighty(factors) || !isStrike) move('.scene', 'quake', IMPACT_MS);
    if (!isStrike) host.vibrate(40);
    spawn(`impact ${place} ${isStrike ? fight.spell : `by-${fight.boss.id}`}`);
    spawn(
      `number ${place} ${isMighty(factors) ? 'mighty' : ''}`,
      html`<b>${amount < 0 ? '+' : '−'}${Math.abs(amount)}</b
        >${factors.map((factor) => html`<small>${explain(factor, text)}</small>`)}`,
    );
  }
  if (event.type === 'broken') {
    move('.boss > div', 'flinch');
    spawn('number mighty mage', text.broken);
  }
  if (event.type === 'heal')
    spawn('number gain on-hero mage', html`<b>+${event.amount}</b><small>${text.stats.health}</small>`);
  if (event.type === 'reload' && event.amount > 0)
    spawn(
      `number gain on-hero ${event.role}`,
      html`<b>+${event.amount}</b><small>${text.resources[event.role]}</small>`,
    );
  if (LOOMS.includes(event.type)) move('.boss', 'loom');
  if (NOVAS.includes(event.type)) {
    spawn('nova');
    move('.scene', 'quake');
  }
}
