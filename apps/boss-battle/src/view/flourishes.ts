import { html, part, render, type Host } from '@arcade/shell';
import { explain } from '../narration';
import { isMighty } from '../rules/damage';
import type { BattleEvent } from '../rules/events';
import type { BossBattle } from '../types';
import type { Beat } from './beats';

/** At normal speed. A blow lands `IMPACT_MS` into its beat, as the style sheet and the sounds also assume. */
const IMPACT_MS = 220;
const LINGER_MS = 1700;
/** Other events take no time. */
const BEAT_MS: Partial<Record<BattleEvent['type'], number>> = {
  strike: 800,
  wound: 900,
  reload: 700,
  fall: 800,
  cover: 500,
  heal: 600,
  unseen: 800,
  broken: 900,
  solved: 2400,
  slain: 2400,
  wipedOut: 2200,
  defeat: 1800,
};

const MOTIONS = {
  leap: { translate: ['0 0', '-8% 6%', '62% -84%', '62% -78%', '0 0'], offset: [0, 0.15, 0.4, 0.6, 1] },
  recoil: { translate: ['0 0', '0 -9%', '0 5%', '0 0'] },
  loom: {
    scale: [1, 0.94, 1.16, 1.1, 1],
    translate: ['0 0', '0 -4%', '0 9%', '0 6%', '0 0'],
    offset: [0, 0.2, 0.4, 0.6, 1],
  },
  flinch: { translate: ['0 0', '-4% 1%', '3% 0', '-1% 0', '0 0'] },
  flash: { filter: ['brightness(1.6)', 'none'] },
  quake: { translate: ['0 0', '0 1.5%', '-1% -1%', '0.5% 0', '0 0'] },
} satisfies Record<string, PropertyIndexedKeyframes>;

/** Plays the motion, missiles and numbers of a beat. Gives how long the beat lasts. */
export function flourish(host: Host<BossBattle>, { event, state: { fight } }: Beat): number {
  const {
    stage,
    text,
    options: { pace },
  } = host;
  const move = (selector: string, motion: keyof typeof MOTIONS, delay = 0): void => {
    if (!host.reducedMotion)
      part(stage, selector, HTMLElement).animate(MOTIONS[motion], {
        duration: 560 / pace,
        delay: delay / pace,
      });
  };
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
  if (
    event.type === 'wrong' ||
    event.type === 'unseen' ||
    event.type === 'arrival' ||
    event.type === 'wipedOut'
  )
    move('.boss', 'loom');
  if (
    event.type === 'rewind' ||
    event.type === 'slain' ||
    event.type === 'solved' ||
    event.type === 'wipedOut'
  ) {
    spawn('nova');
    move('.scene', 'quake');
  }
  return (BEAT_MS[event.type] ?? 0) / pace;
}
