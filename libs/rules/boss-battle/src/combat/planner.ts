import { item } from '@arcade/sim';
import { healthOf, isDecided, isWon, stands, type Combat } from './combat';
import { isTyrant } from './foes';
import { plansFor, type Plan } from './orders';
import { foresee } from './round';

/** What each thing is worth, in points of the party's health. */
const WORTH = {
  win: 1000,
  hero: 14,
  foe: 7,
  foeHealth: 0.7,
  escortHealth: 0.4,
  poison: 1.2,
  mark: 2,
  wait: 0.4,
};
/** How many of a round's best plans are followed into the next. */
const FOLLOWED = 10;

export interface Option {
  plan: Plan;
  after: Combat;
  worth: number;
}

export function worthOf(combat: Combat): number {
  const { heroes, foes, round } = combat;
  let worth = healthOf(heroes);
  if (isWon(combat)) return WORTH.win + worth - round / 100;
  if (worth === 0) worth -= WORTH.win;
  for (const hero of heroes)
    if (stands(hero))
      worth +=
        WORTH.hero +
        hero.power +
        (hero.block + hero.edge) / 2 -
        WORTH.wait * (hero.firstWait + hero.secondWait);
  const isLed = isTyrant(item(foes, 0).id);
  for (const foe of foes) {
    if (!stands(foe)) continue;
    const weight = isLed && !isTyrant(foe.id) ? WORTH.escortHealth : WORTH.foeHealth;
    worth -=
      WORTH.foe +
      foe.strength +
      weight * Math.max(0, foe.health - WORTH.poison * foe.poison - WORTH.mark * foe.marked);
  }
  return worth;
}

export function optionsIn(combat: Combat): Option[] {
  return plansFor(combat).map((plan) => {
    const after = foresee(combat, plan);
    return { plan, after, worth: worthOf(after) };
  });
}

/** The best few, leaving out those that are worth the same as a better one: they are nearly always the same position. */
export function bestOf<T extends { worth: number }>(options: T[], count: number): T[] {
  options.sort((a, b) => b.worth - a.worth);
  return options.filter(({ worth }, index) => worth !== options[index - 1]?.worth).slice(0, count);
}

function best(options: Option[]): Option {
  return options.reduce((leader, other) => (other.worth > leader.worth ? other : leader));
}

export function planOneRound(combat: Combat): Plan {
  return best(optionsIn(combat)).plan;
}

/** Tries every plan for this round, then every plan for the next after each of the most promising. */
export function planTwoRounds(combat: Combat): Plan {
  return best(
    bestOf(optionsIn(combat), FOLLOWED).map((option) =>
      isDecided(option.after) ? option : { ...option, worth: best(optionsIn(option.after)).worth },
    ),
  ).plan;
}

/** A line that wins, if a search that keeps `width` positions a round finds one. To find none proves nothing. */
export function findWin(combat: Combat, width: number): Plan[] | undefined {
  let front = [{ after: combat, worth: 0, line: [] as Plan[] }];
  while (front.length > 0) {
    const reached = front.flatMap(({ after, line }) =>
      bestOf(optionsIn(after), width).map((option) => ({ ...option, line: [...line, option.plan] })),
    );
    const win = reached.find(({ after }) => isWon(after));
    if (win) return win.line;
    front = bestOf(reached, width).filter(({ after }) => !isDecided(after));
  }
  return undefined;
}
