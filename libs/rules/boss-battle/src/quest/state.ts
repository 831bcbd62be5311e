import { integer, LANGUAGES, listOf, listUpTo, MAX_SEED, textUpTo, type Schema } from '@arcade/sim';
import * as v from 'valibot';
import { MOST_FOES, PARTY_SIZE, type Combat } from '../combat/combat';
import { FOE_IDS, MOVE_KINDS } from '../combat/foes';
import { HERO_IDS } from '../combat/heroes';
import { FAMILY_IDS, RELIC_IDS } from '../combat/relics';
import type { CombatEvent } from '../combat/turn';
import { BOSS_IDS } from '../content/bosses';
import { LEVELS, PUZZLE_ROUNDS } from '../puzzle/levels';
import { LANES, ROWS, STOP_KINDS } from '../saga/map';
import { TOP_RANK } from '../saga/ranks';
import { LONGEST_ANSWER, RIDDLE_TRIES, RIDDLES_PER_BOSS } from '../tuning';

/** The foes' fury ends any combat long before. */
const MOST_ROUNDS = 200;
const LONGEST_SCRIPT = 16;

const heroId = v.picklist(HERO_IDS);
const foeId = v.picklist(FOE_IDS);
const relics = listUpTo(v.picklist(RELIC_IDS), RELIC_IDS.length);
const language = v.picklist(LANGUAGES);
const rank = integer(0, TOP_RANK);
const level = integer(0, LEVELS.length - 1);
const lane = integer(0, LANES - 1);
const heroPlace = integer(0, PARTY_SIZE - 1);
const vitals = { health: integer(), maxHealth: integer(1) };
const order = { action: integer(0, 2), target: integer(0, MOST_FOES - 1) };
const plan = listUpTo(v.object(order), PARTY_SIZE, 1);

const heroes = listUpTo(
  v.object({
    id: heroId,
    ...vitals,
    power: integer(),
    block: integer(),
    edge: integer(),
    firstWait: integer(),
    secondWait: integer(),
  }),
  PARTY_SIZE,
  1,
);

const foe = v.object({
  id: foeId,
  ...vitals,
  moves: listUpTo(
    v.object({ kind: v.picklist(MOVE_KINDS), amount: integer(), target: heroPlace }),
    LONGEST_SCRIPT,
    1,
  ),
  now: integer(),
  next: integer(),
  strength: integer(),
  poison: integer(),
  marked: integer(),
});

const combat: Schema<Combat> = v.object({
  round: integer(1),
  heroes,
  foes: listUpTo(foe, MOST_FOES),
  relics,
  furyRound: integer(),
  isPhoenixSpent: v.boolean(),
});

const stop = v.object({
  kind: v.picklist(STOP_KINDS),
  foes: listUpTo(foeId, MOST_FOES),
  family: v.picklist(FAMILY_IDS),
  exits: listUpTo(lane, LANES, 1),
});

const sagaSchema = v.object({
  seed: integer(0, MAX_SEED),
  rank,
  language,
  map: listOf(listUpTo(stop, LANES, 1), ROWS),
  /** The lane taken in each row so far. */
  path: listUpTo(lane, ROWS),
  /** The heroes as they are between combats. */
  party: heroes,
  relics,
  offer: relics,
  /** What bargains have added to the tyrants' health, in percent. */
  menace: integer(-100, 100),
  /** Of all combats won. */
  rounds: integer(),
  riddle: v.object({
    boss: v.picklist(BOSS_IDS),
    index: integer(0, RIDDLES_PER_BOSS.all - 1),
    wrong: listUpTo(textUpTo(LONGEST_ANSWER), RIDDLE_TRIES),
    isSolved: v.boolean(),
  }),
});

/** A run of one of the modes that share the combat engine: the saga, a puzzle or, with neither, the lesson. */
export const questSchema = v.object({
  /** `fallen`: the combat is lost, and may yet be rewound. The last four are the saga's, between combats. */
  phase: v.picklist(['fight', 'fallen', 'won', 'lost', 'map', 'spoils', 'event', 'riddle']),
  combat,
  /** The orders for the round to come. */
  plan,
  /** The combat as it began, and the plans played since, from which any round can be had again. */
  opening: combat,
  played: listUpTo(plan, MOST_ROUNDS),
  rewinds: integer(),
  saga: v.optional(sagaSchema),
  puzzle: v.optional(v.object({ level, solution: listOf(plan, PUZZLE_ROUNDS) })),
});

export const partySchema = v.pipe(
  listOf(heroId, PARTY_SIZE),
  v.check((ids) => new Set(ids).size === ids.length),
);

const sagaSetupSchema = v.object({
  mode: v.literal('saga'),
  language,
  rank,
  heroes: partySchema,
});

const puzzleSetupSchema = v.object({
  mode: v.literal('puzzle'),
  level,
  /** Of a daily. Without it, the seed picks among the puzzles that are never a daily. */
  week: v.optional(integer()),
});

export const questSetupSchema = v.union([
  sagaSetupSchema,
  puzzleSetupSchema,
  v.object({ mode: v.literal('lesson') }),
]);

/** Quests also take `fight`, `answer`, `rewind` and `yield`, as Legend does. */
export const questCommandSchema = v.union([
  v.object({ type: v.literal('order'), hero: heroPlace, ...order }),
  v.object({ type: v.literal('choose'), option: integer(0, 3) }),
]);

export type Quest = v.InferOutput<typeof questSchema>;
export type Saga = v.InferOutput<typeof sagaSchema>;
export type QuestSetup = v.InferOutput<typeof questSetupSchema>;
export type SagaSetup = v.InferOutput<typeof sagaSetupSchema>;
export type PuzzleSetup = v.InferOutput<typeof puzzleSetupSchema>;
export type QuestCommand = v.InferOutput<typeof questCommandSchema>;

export type QuestEvent =
  | CombatEvent
  | { type: 'order'; hero: number }
  | { type: 'ambush' | 'travel' | 'taken' | 'bargain' | 'guessed' | 'missed' }
  | { type: 'triumph' | 'rout' | 'rewind' | 'yield' | 'nextRound' };

export type QuestReport = (event: QuestEvent) => void;
