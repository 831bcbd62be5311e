import { Run } from '@arcade/sim';
import type { BattleEvent } from './events';
import { enlist, type Boss, type Fight, type Recruit } from './fight';
import { duelRules, type DuelRules } from './duel';
import type { SagaSetup } from './quest/state';
import type { Setup } from './state';

/** An even party, all in attack stance unless told otherwise. */
export function evenSetup(change: Partial<Setup> = {}, recruit: Partial<Recruit> = {}): Setup {
  const party = ['Ana', 'Bo', 'Cy'].map((name): Recruit => ({
    name,
    stance: 'attack',
    health: 50,
    attack: 40,
    ...recruit,
  }));
  return { mode: 'classic', language: 'en', spell: 'fire', party, ...change };
}

export function sagaSetup(change: Partial<SagaSetup> = {}): SagaSetup {
  return { mode: 'saga', language: 'en', rank: 0, heroes: ['warrior', 'mage', 'archer'], ...change };
}

/** A run against a boss of the test's choosing: by default a harmless, tireless one. */
export function against(boss: Partial<Boss> = {}, setup = evenSetup(), seed = 1): Run<DuelRules> {
  const run = Run.start(duelRules, seed, setup);
  Object.assign(run.state.fight.boss, { element: 'fire', health: 1e6, maxHealth: 1e6, attack: 0 }, boss);
  return run;
}

/** A Legend fight against a boss of attack 50, that has taken 1,000 of its 10,000 health. */
export function skirmish(change: Partial<Fight> = {}): Fight {
  const boss: Boss = { id: 'sauron', element: 'fire', health: 9000, maxHealth: 10_000, attack: 50 };
  return {
    round: 1,
    heroes: enlist(evenSetup({}, { health: 200 }).party),
    spell: 'fire',
    boss,
    relics: [],
    ...change,
  };
}

/** Plays rounds, and gives the events of each. */
export function fightRounds(run: Run<DuelRules>, count: number): BattleEvent[][] {
  return Array.from({ length: count }, () => {
    const events: BattleEvent[] = [];
    run.onEvent = (event) => events.push(event);
    run.apply({ type: 'fight' });
    return events;
  });
}
