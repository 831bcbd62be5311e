import {
  integer,
  LANGUAGES,
  listOf,
  listUpTo,
  nameSchema,
  randomSchema,
  textUpTo,
  type Schema,
} from '@arcade/sim';
import * as v from 'valibot';
import { BOSS_IDS } from './content/bosses';
import { MOVES } from './content/moves';
import { RELICS } from './content/relics';
import { BUDGETS, isSpent, STATS } from './budget';
import { ELEMENTS } from './elements';
import { CLASSIC_STANCES, ROLES, STANCES, type Fight } from './fight';
import { DIFFICULTIES, LONGEST_ANSWER, RIDDLE_TRIES, RIDDLES_PER_BOSS } from './tuning';

/** No party lasts a tenth as long. */
const MOST_ROUNDS = 1000;

const answer = textUpTo(LONGEST_ANSWER);
const bossId = v.picklist(BOSS_IDS);
const difficulty = v.picklist(DIFFICULTIES);
const element = v.picklist(ELEMENTS);
const language = v.picklist(LANGUAGES);
const relic = v.picklist(RELICS);
const riddleIndex = integer(0, RIDDLES_PER_BOSS.all - 1);
const role = v.picklist(ROLES);
const stance = v.picklist(STANCES);
const vitals = { health: integer(), attack: integer() };
const recruit = {
  ...vitals,
  name: nameSchema,
  stance: v.picklist(CLASSIC_STANCES),
};

export const setupSchema = v.pipe(
  v.object({
    mode: v.picklist(['classic', 'legend']),
    language,
    spell: element,
    party: listOf(v.object(recruit), 3),
    /** Of Legend alone. */
    difficulty: v.optional(difficulty),
    /** Likewise: how many of each boss's riddles may be drawn. */
    riddles: v.optional(integer(RIDDLES_PER_BOSS.legend, RIDDLES_PER_BOSS.all)),
  }),
  v.check(({ mode, party }) =>
    STATS.every((stat) =>
      isSpent(
        party.map((hero) => hero[stat]),
        BUDGETS[mode][stat],
      ),
    ),
  ),
);

const fightSchema: Schema<Fight> = v.object({
  round: integer(1),
  heroes: listOf(v.object({ ...recruit, stance, role, maxHealth: integer(1), resource: integer() }), 3),
  spell: element,
  boss: v.object({ ...vitals, id: bossId, element, maxHealth: integer(1) }),
  relics: listUpTo(relic, RELICS.length),
});

const intents = listUpTo(
  v.object({ move: v.picklist(MOVES), target: role, critical: v.boolean() }),
  MOST_ROUNDS,
  1,
);
const encounterFields = { id: bossId, element, riddle: riddleIndex };

const encounterSchema = v.union([
  v.object({ ...encounterFields, intents }),
  // Released saves have the intents under another name.
  v.pipe(
    v.object({ ...encounterFields, omens: intents }),
    v.transform(({ omens, ...encounter }) => ({ ...encounter, intents: omens })),
  ),
]);

const campaignSchema = v.object({
  difficulty,
  encounters: listOf(encounterSchema, 3),
  /** Every relic, in the order in which the camps offer them. */
  hoard: v.pipe(
    listOf(relic, RELICS.length),
    v.check((hoard) => new Set(hoard).size === hoard.length),
  ),
  /** One for each boss beaten, but the last. */
  scores: listUpTo(integer(), BOSS_IDS.length - 1),
  /** This fight as it stood before each round played. */
  past: listUpTo(fightSchema, MOST_ROUNDS),
  isRewound: v.boolean(),
});

export const stateSchema = v.object({
  /**
   * Legend adds three phases. `gauge`: the boss's health awaits the solver. `camp`: between two fights.
   * `fallen`: the party is dead, and may yet rewind.
   */
  phase: v.picklist(['fight', 'riddle', 'won', 'lost', 'gauge', 'camp', 'fallen']),
  /** The language of the riddles, which a change of settings leaves alone. */
  language,
  random: randomSchema,
  fight: fightSchema,
  riddle: v.object({ index: riddleIndex, wrong: listUpTo(answer, RIDDLE_TRIES) }),
  /** Absent from Classic. */
  campaign: v.optional(campaignSchema),
});

export const commandSchema = v.union([
  v.object({ type: v.literal('stance'), role, stance }),
  v.object({ type: v.literal('fight') }),
  // The page gives every answer as lenient. Those of released recordings are not, and are judged as they were then.
  v.object({ type: v.literal('answer'), text: answer, isLenient: v.optional(v.boolean()) }),
  v.object({ type: v.literal('gauge'), damage: integer() }),
  v.object({ type: v.literal('relic'), relic }),
  v.object({ type: v.literal('rewind'), round: integer(1) }),
  v.object({ type: v.literal('yield') }),
]);

export type Setup = v.InferOutput<typeof setupSchema>;
export type State = v.InferOutput<typeof stateSchema>;
export type Campaign = v.InferOutput<typeof campaignSchema>;
export type Command = v.InferOutput<typeof commandSchema>;
