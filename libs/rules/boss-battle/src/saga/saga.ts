import { item, randomBelow, seededRandom } from '@arcade/sim';
import { slipIn } from '../answers';
import { healthOf, openCombat, recruit, type Hero } from '../combat/combat';
import { BOSS_IDS } from '../content/bosses';
import { isMeant } from '../phrasing';
import { beginCombat, questOf } from '../quest/rounds';
import type { Quest, QuestReport, Saga, SagaSetup } from '../quest/state';
import type { RiddleId } from '../riddle';
import { RIDDLE_TRIES, RIDDLES_PER_BOSS } from '../tuning';
import { combatAt, relicsAt } from './encounters';
import { COLD_CAMP, EVENT_IDS, EVENTS, type Bargain, type EventId } from './events';
import { drawMap, LANES, ROWS, type Stop } from './map';
import { suffers } from './ranks';

/** What a hero who fell gets up with, what an elite adds to the party's health, and what is regained after a tyrant. */
export const AFTER_COMBAT = { revival: 5, eliteHealth: 3, respite: 10, shortRespite: 5 };
export const WOUNDED_BY = 5;

const POINTS = { stop: 200, victory: 2000, healthKept: 10, roundSaved: 25, riddle: 100 };
const PAR_ROUNDS = 70;

export function startSaga(seed: number, { heroes, rank, language }: SagaSetup): Quest {
  const random = seededRandom(seed);
  const party = heroes.map(recruit);
  if (suffers(rank, 'wounded')) for (const hero of party) hero.health -= WOUNDED_BY;
  const saga: Saga = {
    seed,
    rank,
    language,
    map: drawMap(random),
    path: [],
    party,
    relics: [],
    offer: [],
    menace: 0,
    rounds: 0,
    riddle: {
      boss: item(BOSS_IDS, randomBelow(random, BOSS_IDS.length)),
      index: randomBelow(random, RIDDLES_PER_BOSS.all),
      wrong: [],
      isSolved: false,
    },
  };
  return { ...questOf(openCombat(party, [])), phase: 'map', saga };
}

/** Where the party is. Nowhere, before its first choice. */
export function stopOf({ map, path }: Saga): Stop | undefined {
  return map[path.length - 1]?.[path.at(-1) ?? 0];
}

export function lanesOpen(saga: Saga): number[] {
  return stopOf(saga)?.exits ?? Array.from({ length: LANES }, (_, lane) => lane);
}

export function eventOf(saga: Saga): EventId | undefined {
  return EVENT_IDS.find((id) => id === stopOf(saga)?.kind);
}

export function bargainsAt(saga: Saga): readonly Bargain[] {
  const event = eventOf(saga);
  if (event === 'camp' && suffers(saga.rank, 'coldCamps')) return COLD_CAMP;
  return event ? EVENTS[event] : [];
}

export function sphinxRiddle({ riddle: { boss, index }, language }: Saga): RiddleId {
  return { boss, index, language };
}

/** A lane of the map, a relic, a bargain, or to walk past the sphinx. */
export function choose(quest: Quest, saga: Saga, option: number, report: QuestReport): boolean {
  const [relic, bargain] = [saga.offer[option], bargainsAt(saga)[option]];
  if (quest.phase === 'map' && lanesOpen(saga).includes(option)) travel(quest, saga, option, report);
  else if (quest.phase === 'spoils' && relic) {
    saga.relics.push(relic);
    saga.offer = [];
    quest.phase = 'map';
    report({ type: 'taken' });
  } else if (quest.phase === 'event' && bargain) {
    saga.party = partyAfter(saga.party, bargain);
    saga.menace += bargain.menace ?? 0;
    moveOn(quest, saga, bargain.hasRelic === true);
    report({ type: 'bargain' });
  } else if (quest.phase === 'riddle' && option === 0) {
    moveOn(quest, saga, false);
    report({ type: 'travel' });
  } else return false;
  return true;
}

function travel(quest: Quest, saga: Saga, lane: number, report: QuestReport): void {
  const stop = item(item(saga.map, saga.path.length), lane);
  saga.path.push(lane);
  if (stop.foes.length > 0) beginCombat(quest, combatAt(saga, stop));
  else quest.phase = stop.kind === 'sphinx' ? 'riddle' : 'event';
  report({ type: stop.foes.length > 0 ? 'ambush' : 'travel' });
}

function moveOn(quest: Quest, saga: Saga, hasRelic: boolean): void {
  const stop = stopOf(saga);
  saga.offer = hasRelic && stop ? relicsAt(saga, stop) : [];
  quest.phase = hasRelic ? 'spoils' : 'map';
}

export function partyAfter(
  party: Hero[],
  { hero: only, health = 0, maxHealth = 0, power = 0 }: Bargain,
): Hero[] {
  return party.map((hero, place) => {
    if (only !== undefined && only !== place) return hero;
    const most = hero.maxHealth + maxHealth;
    const left = hero.health + health + Math.max(0, maxHealth);
    return { ...hero, maxHealth: most, health: Math.max(1, Math.min(most, left)), power: hero.power + power };
  });
}

/** A wrong answer costs only the relic. */
export function answerSphinx(quest: Quest, saga: Saga, text: string, report: QuestReport): boolean {
  const { riddle } = saga;
  if (quest.phase !== 'riddle' || slipIn(text, riddle.wrong, saga.language)) return false;
  riddle.isSolved = isMeant(text, sphinxRiddle(saga));
  if (!riddle.isSolved) riddle.wrong.push(text);
  if (riddle.isSolved || riddle.wrong.length === RIDDLE_TRIES) moveOn(quest, saga, riddle.isSolved);
  report({ type: riddle.isSolved ? 'guessed' : 'missed' });
  return true;
}

/** What the party gains by winning here, besides a relic. */
export function prizeAt({ rank }: Saga, { kind }: Stop): Bargain {
  if (kind === 'elite') return { maxHealth: AFTER_COMBAT.eliteHealth };
  if (kind !== 'tyrant') return {};
  return { health: suffers(rank, 'noRespite') ? AFTER_COMBAT.shortRespite : AFTER_COMBAT.respite };
}

/** Only wounds leave a combat: what it did to power, block and skills ends with it. */
export function winCombat(quest: Quest, saga: Saga): void {
  const { heroes, round } = quest.combat;
  const stop = stopOf(saga);
  saga.rounds += round;
  if (saga.path.length === ROWS || !stop) return void (quest.phase = 'won');
  const survivors = saga.party.map((hero, place) => ({
    ...hero,
    health: item(heroes, place).health || AFTER_COMBAT.revival,
  }));
  saga.party = partyAfter(survivors, prizeAt(saga, stop));
  moveOn(quest, saga, true);
}

export function sagaScore({ phase, combat }: Quest, { path, rank, rounds, riddle }: Saga): number {
  const victory =
    POINTS.stop +
    POINTS.victory +
    POINTS.healthKept * healthOf(combat.heroes) +
    POINTS.roundSaved * Math.max(0, PAR_ROUNDS - rounds);
  const points =
    POINTS.stop * (path.length - 1) + (riddle.isSolved ? POINTS.riddle : 0) + (phase === 'won' ? victory : 0);
  return Math.floor((points * (10 + 2 * rank)) / 10);
}
