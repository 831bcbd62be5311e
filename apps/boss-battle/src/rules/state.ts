import { integer, listOf, randomSchema, type Schema } from '@arcade/sim';
import * as v from 'valibot';
import { BOSS_IDS } from '../content/bosses';
import { LANGUAGES } from '../content/riddles';
import { CLASSIC_BUDGETS, isSpent, STATS } from './budget';
import { ELEMENTS } from './elements';
import { ROLES, STANCES, type Fight } from './fight';
import { RIDDLES_PER_BOSS } from './tuning';

const element = v.picklist(ELEMENTS);
const language = v.picklist(LANGUAGES);
const role = v.picklist(ROLES);
const stance = v.picklist(STANCES);
const vitals = { health: integer(), attack: integer() };
// Twenty characters as people count them can be many more code units.
const recruit = { ...vitals, name: v.pipe(v.string(), v.maxLength(400)), stance };

export const setupSchema = v.pipe(
  v.object({ mode: v.picklist(['classic']), language, spell: element, party: listOf(v.object(recruit), 3) }),
  v.check(({ party }) =>
    STATS.every((stat) =>
      isSpent(
        party.map((hero) => hero[stat]),
        CLASSIC_BUDGETS[stat],
      ),
    ),
  ),
);

const fightSchema: Schema<Fight> = v.object({
  round: integer(1),
  heroes: listOf(v.object({ ...recruit, role, maxHealth: integer(1), resource: integer() }), 3),
  spell: element,
  boss: v.object({ ...vitals, id: v.picklist(BOSS_IDS), element, maxHealth: integer(1) }),
});

export const stateSchema = v.object({
  phase: v.picklist(['fight', 'riddle', 'won', 'lost']),
  /** The language of the riddles, which a change of settings leaves alone. */
  language,
  random: randomSchema,
  fight: fightSchema,
  riddle: v.object({ index: integer(0, RIDDLES_PER_BOSS - 1), wrong: v.array(v.string()) }),
});

export const commandSchema = v.union([
  v.object({ type: v.literal('stance'), role, stance }),
  v.object({ type: v.literal('fight') }),
  v.object({ type: v.literal('answer'), text: v.string() }),
]);

export type Setup = v.InferOutput<typeof setupSchema>;
export type State = v.InferOutput<typeof stateSchema>;
export type Command = v.InferOutput<typeof commandSchema>;
