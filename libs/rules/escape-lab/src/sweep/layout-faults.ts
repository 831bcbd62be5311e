// Each way in which a room in a site, or a pair of wings, is unfair. For the tests and the sweep; it does not ship.
import { item } from '@arcade/sim';
import type { Level } from '../content/compose';
import { fitted, type Outer } from '../content/devices';
import type { Card, Layout, Plan } from '../content/plan';
import type { Sum } from '../content/seals';
import { FURNITURE, propsOf, TOOL_FOR, type Tool } from '../content/sites';
import { isSolved, solve } from '../content/solver';
import { puzzleWith, type Wing } from '../content/wings';
import { everyAnswer } from './every-answer';

type Checks = Record<string, boolean>;

const failed = (checks: Checks): string[] => Object.keys(checks).filter((name) => !checks[name]);
const namesOf = (cards: Card[]): string =>
  cards
    .map(({ station, index }) => `${station} ${index}`)
    .sort()
    .join();

/** What some cards give a station: by trying every answer, and by the solver, which is given no answer to peek at. */
function reading({ room }: Layout, station: Outer, cards: Card[]): { answers: string[]; deduced?: string } {
  const has = (index: number): boolean =>
    cards.some((card) => card.station === station && card.index === index);
  const answers = everyAnswer(room, station, station === 'wave' ? () => has(0) : has).map(String);
  const puzzle = puzzleWith(room, station, has);
  // The specimens are instructions to follow.
  if (!puzzle) return { answers, deduced: answers.length === 1 ? answers[0] : undefined };
  const working = solve({ ...puzzle, solution: puzzle.solution.map(() => 0) }, 2);
  return { answers, deduced: isSolved(working) ? working.grid.map(Math.log2).join() : undefined };
}

function stationChecks(layout: Layout, cards: Card[], sums: Sum[]): Checks {
  const { room, plan } = layout;
  const worth = (glyphs: number[]): number =>
    glyphs.reduce(
      (sum, glyph) => sum + (room.core.seals.find((seal) => seal.glyph === glyph)?.digit ?? NaN),
      0,
    );
  const written = sums.filter((_, line) =>
    cards.some(({ station, index }) => station === 'core' && index === line),
  );
  const checks: Checks = {
    'no station comes twice': new Set(plan.stations).size === plan.stations.length,
    'each station has a seal of its own':
      new Set(room.core.seals.map(({ glyph }) => glyph)).size === plan.stations.length,
    'the override follows from the seals':
      written.map(({ plus, minus }) => worth(plus) - worth(minus)).join('') === room.core.solution.join(''),
    'the override can be typed': room.core.solution.every((digit) => digit >= 0 && digit <= 9),
  };
  for (const station of plan.stations) {
    const { answers, deduced } = reading(layout, station, cards);
    const solution = fitted(room, station).solution.join();
    checks[`${station} has its one answer`] = answers.join(' ') === solution;
    checks[`${station} falls to deduction`] = deduced === solution;
  }
  return checks;
}

/** Opens whatever can be opened, and pockets what is inside, until nothing more gives. */
function searchChecks({ site, tools }: Plan, cards: Card[]): Checks {
  const pocket = new Set<Tool | undefined>([undefined]);
  for (const held of pocket) for (const { tool, at } of tools) if (TOOL_FOR[at] === held) pocket.add(tool);
  const patches = cards.filter(({ at }) => at === FURNITURE[site].wall).map(({ patch }) => patch);
  const props: string[] = propsOf(site);
  return {
    'every thing can be opened': propsOf(site).every((prop) => pocket.has(TOOL_FOR[prop])),
    'no thing is empty': props.every((prop) => [...cards, ...tools].some(({ at }) => at === prop)),
    'every card is in the room': cards.every(({ at }) => at === 'station' || props.includes(at)),
    'no two writings share a patch': !patches.includes(undefined) && new Set(patches).size === patches.length,
  };
}

export function layoutFaults(layout: Layout, level: Level): string[] {
  const { plan, room } = layout;
  const opener = item(plan.stations, 0);
  return failed({
    ...stationChecks(layout, plan.cards, room.core.clues),
    ...searchChecks(plan, plan.cards),
    'the first station needs no search': plan.cards.every(
      ({ station, at }) => station !== opener || at === 'station',
    ),
    'level I opens on something to see': level > 1 || ['pipes', 'mirrors', 'wave'].includes(opener),
  });
}

export function wingFaults(wings: Wing[]): string[] {
  return wings.flatMap((wing, side) => {
    const { plan, link } = wing;
    const other = item(wings, 1 - side);
    const home = plan.cards.filter(({ at }) => at === 'station');
    const away = other.link.cards;
    const words = [link.ours, link.theirs].flatMap(({ callSign, passwords }) => [callSign, ...passwords]);
    const checks: Checks = {
      ...stationChecks(wing, [...home, ...away], other.link.sums),
      ...searchChecks(plan, link.cards),
      'what it is told to ask for is in the other wing':
        namesOf(plan.cards.filter(({ at }) => at === 'partner')) === namesOf(away),
      'no card is in both wings': home.every(
        (card) =>
          !namesOf(away)
            .split(',')
            .includes(namesOf([card])),
      ),
      'no station is in both wings': plan.stations.every((station) => !other.plan.stations.includes(station)),
      'its override is on the other wall': !home.some(({ station }) => station === 'core'),
      'it gives the passwords that the other needs':
        JSON.stringify(link.ours) === JSON.stringify(other.link.theirs),
      'it needs a password for all but its first station':
        link.theirs.passwords.length === plan.stations.length,
      'no word comes twice': new Set(words).size === words.length,
      'nothing rests on colour': !plan.stations.includes('cables'),
    };
    for (const station of plan.stations) {
      const alone = reading(wing, station, home);
      checks[`${station} has several answers alone`] = alone.answers.length > 1;
      checks[`${station} stops the solver alone`] = alone.deduced === undefined;
      if (home.some((card) => card.station === station))
        checks[`${station} cannot be dictated`] = reading(wing, station, away).answers.length > 1;
    }
    return failed(checks).map((fault) => `wing ${side}: ${fault}`);
  });
}
