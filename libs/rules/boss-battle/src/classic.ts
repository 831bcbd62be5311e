import { pick, randomBelow, seededRandom } from '@arcade/sim';
import { BOSS_IDS, BOSSES } from './content/bosses';
import { ELEMENTS } from './elements';
import { enlist, isAlive } from './fight';
import type { Intent } from './intent';
import type { Setup, State } from './state';
import { CRITICAL_ONE_IN, RIDDLES_PER_BOSS } from './tuning';

export function startClassic(seed: number, { language, party, spell }: Setup): State {
  const random = seededRandom(seed);
  const id = pick(random, BOSS_IDS);
  const { health, attack } = BOSSES[id];
  const boss = { id, element: pick(random, ELEMENTS), health, maxHealth: health, attack };
  return {
    phase: 'fight',
    language,
    random,
    fight: { round: 1, heroes: enlist(party), spell, boss, relics: [] },
    riddle: { index: randomBelow(random, RIDDLES_PER_BOSS.classic), wrong: [] },
  };
}

/** Two draws a round whatever happens, so that all players of one seed get the same criticals. */
export function drawIntent({ random, fight }: State): Intent {
  return {
    move: 'hit',
    critical: randomBelow(random, CRITICAL_ONE_IN) === 0,
    target: pick(random, fight.heroes.filter(isAlive)).role,
  };
}
