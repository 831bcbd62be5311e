import { cleanName } from '@arcade/scores';
import { integer, item, listOf, nameSchema, type Language, type Schema } from '@arcade/sim';
import * as v from 'valibot';
import { BUDGETS, evenShares, isSpent, type Budget, type Stat } from '@arcade/boss-battle-rules/budget';
import { FIRST_PARTY, HERO_IDS, type HeroId } from '@arcade/boss-battle-rules/combat/heroes';
import { ELEMENTS } from '@arcade/boss-battle-rules/elements';
import { CLASSIC_STANCES, type ClassicStance } from '@arcade/boss-battle-rules/fight';
import { LEVELS } from '@arcade/boss-battle-rules/puzzle/levels';
import { partySchema } from '@arcade/boss-battle-rules/quest/state';
import type { BattleRules } from '@arcade/boss-battle-rules/rules';
import { TOP_RANK } from '@arcade/boss-battle-rules/saga/ranks';
import { DIFFICULTIES, RIDDLES_PER_BOSS } from '@arcade/boss-battle-rules/tuning';

export const HERO_NAMES: Record<HeroId, string> = {
  warrior: 'Brann',
  mage: 'Ysolde',
  archer: 'Sylve',
  rogue: 'Nyx',
  bard: 'Orin',
};
export const DEFAULT_NAMES = FIRST_PARTY.map((id) => HERO_NAMES[id]);

/** Whether a name has more than `cleanName` keeps. */
export function isTooLong(typed: string): boolean {
  const whole = typed.normalize().replace(/[\s\p{Cc}]+/gu, ' ');
  return cleanName(typed, '').length < whole.trim().length;
}

export const PACES = [1, 2, 4] as const;

function buildSchema(budgets: Record<Stat, Budget>): Schema<Record<Stat, number[]>> {
  const shares = (stat: Stat): Schema<number[]> =>
    v.pipe(
      listOf(v.number(), 3),
      v.check((list) => isSpent(list, budgets[stat])),
    );
  return v.fallback(v.object({ health: shares('health'), attack: shares('attack') }), {
    health: evenShares(budgets.health),
    attack: evenShares(budgets.attack),
  });
}

export const optionsSchema = v.object({
  names: v.fallback(listOf(nameSchema, 3), DEFAULT_NAMES),
  stances: v.fallback(listOf(v.picklist(CLASSIC_STANCES), 3), Array<ClassicStance>(3).fill('attack')),
  spell: v.fallback(v.picklist(ELEMENTS), 'fire'),
  classic: buildSchema(BUDGETS.classic),
  legend: buildSchema(BUDGETS.legend),
  difficulty: v.fallback(v.picklist(DIFFICULTIES), 'normal'),
  heroes: v.fallback(partySchema, [...FIRST_PARTY]),
  rank: v.fallback(integer(0, TOP_RANK), 0),
  level: v.fallback(integer(0, LEVELS.length - 1), 0),
  /** How many times faster than normal a round is shown. */
  pace: v.fallback(v.picklist(PACES), 1),
});

export type Options = v.InferOutput<typeof optionsSchema>;

type Setup = BattleRules['setup'];

export function setupFor(mode: Setup['mode'], options: Options, language: Language): Setup {
  if (mode === 'lesson') return { mode };
  if (mode === 'puzzle') return { mode, level: options.level };
  if (mode === 'saga')
    return {
      mode,
      language,
      rank: options.rank,
      heroes: HERO_IDS.filter((id) => options.heroes.includes(id)),
    };
  const { health, attack } = options[mode];
  const party = DEFAULT_NAMES.map((fallback, index) => ({
    name: cleanName(item(options.names, index), fallback),
    stance: item(options.stances, index),
    health: item(health, index),
    attack: item(attack, index),
  }));
  return {
    mode,
    language,
    spell: options.spell,
    party,
    ...(mode === 'legend' && { difficulty: options.difficulty, riddles: RIDDLES_PER_BOSS.all }),
  };
}
