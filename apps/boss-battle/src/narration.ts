import { item } from '@arcade/sim';
import { BOSSES } from '@arcade/boss-battle-rules/content/bosses';
import { isParried, type Factor } from '@arcade/boss-battle-rules/damage';
import type { BattleEvent } from '@arcade/boss-battle-rules/events';
import { heroOf, isAlive, type Fight } from '@arcade/boss-battle-rules/fight';
import { riddleOf, triesLeft } from '@arcade/boss-battle-rules/riddle';
import type { State } from '@arcade/boss-battle-rules/state';
import { PERCENT } from '@arcade/boss-battle-rules/tuning';
import type { Cast, Text } from './text/en';

type Line = string | ((cast: Cast) => string);

const NOTABLE = ['rage', 'critical', 'element'] as const;

/** What the storyteller says of an event, on the stage and in dialogs. Empty if nothing. */
export function narrate(event: BattleEvent, { fight }: State, text: Text): string {
  const cast = {
    boss: BOSSES[fight.boss.id].name,
    hero: 'role' in event ? heroOf(fight, event.role).name : '',
    survivor: fight.heroes.find(isAlive)?.name ?? '',
    n: 'amount' in event ? Math.abs(event.amount) : 0,
  };
  return linesFor(event, fight, text)
    .map((line) => (typeof line === 'function' ? line(cast) : line))
    .filter(Boolean)
    .join(' ');
}

function linesFor(event: BattleEvent, fight: Fight, { story, bosses }: Text): (Line | false)[] {
  const { boss } = fight;
  const voice = bosses[boss.id];
  const oneOf = (lines: Line[]): Line => item(lines, (fight.round + boss.attack) % lines.length);
  switch (event.type) {
    case 'strike': {
      if (event.factors.includes('reversal')) return [event.amount === 0 ? story.noEffect : story.reversal];
      const reason = NOTABLE.find((factor) => event.factors.includes(factor));
      const half = boss.maxHealth / 2;
      const passesHalf = boss.health <= half && boss.health + event.amount > half;
      return [oneOf(story[reason ?? event.role]), passesHalf && voice.halfway];
    }
    case 'wound': {
      const hero = heroOf(fight, event.role);
      const isNearDeath = isAlive(hero) && hero.health * 4 <= hero.maxHealth;
      const lines = isParried(event.factors) ? story.defence : voice.wound;
      const isAlone = fight.heroes.every((other) => other === hero || !isAlive(other));
      const charm = isAlone ? story.selfCharm : story.charm;
      return [event.factors.includes('charm') ? charm : oneOf(lines), isNearDeath && story.nearDeath];
    }
    case 'reload':
      return [event.role === 'warrior' || event.amount === 0 ? story.ready : story.reload[event.role]];
    case 'cover':
    case 'unseen':
    case 'broken':
    case 'heal':
    case 'rewind':
      return [story[event.type]];
    case 'fall':
      return [oneOf(story.fall), fight.heroes.filter(isAlive).length === 1 && story.lastHero];
    case 'arrival':
    case 'riddle':
    case 'wrong':
      return [voice[event.type]];
    case 'slain':
    case 'solved':
      return [voice.beaten];
    case 'defeat':
    case 'wipedOut':
      return [voice.triumph];
    case 'stance':
    case 'nextRound':
    case 'relic':
    case 'yield':
      return [];
  }
}

/** The first line of a fight that is begun, or taken up again. */
export function opening({ round, boss }: Fight, text: Text): string {
  return round === 1 ? text.bosses[boss.id].arrival : text.resumed({ boss: BOSSES[boss.id].name, n: round });
}

/** Everyone's health, for those who cannot see the bars. */
export function healthReport({ boss, heroes }: Fight): string {
  return [{ ...boss, name: BOSSES[boss.id].name }, ...heroes]
    .map(({ name, health }) => `${name} ${health}`)
    .join(', ');
}

/** Such as "Rage +25%". */
export function explain(factor: Factor, text: Text): string {
  const change = PERCENT[factor] - 100;
  const names = { ...text.moves, ...text.relics, ...text.factors }[factor];
  const name = typeof names === 'string' ? names : names[0];
  if (change === 0) return name;
  return `${name} ${change > 0 ? '+' : '−'}${text.percent({ n: Math.abs(change) })}`;
}

/** The answer that a party wiped out by the riddle did not find. Empty for any other ending. */
export function missedAnswer(state: State, text: Text): string {
  return triesLeft(state) > 0 ? '' : text.solution({ answer: riddleOf(state)[1] });
}

export function summaryOf({ boss, round }: Fight, text: Text): string {
  return `${BOSSES[boss.id].name} · ${text.round({ n: round })}`;
}
