import { cleanName } from '@arcade/scores';
import { item, listOf, nameSchema, type Language, type Schema } from '@arcade/sim';
import * as v from 'valibot';
import { BUDGETS, evenShares, isSpent, type Budget, type Stat } from '@arcade/boss-battle-rules/budget';
import { ELEMENTS } from '@arcade/boss-battle-rules/elements';
import { CLASSIC_STANCES, type ClassicStance } from '@arcade/boss-battle-rules/fight';
import type { Setup } from '@arcade/boss-battle-rules/state';
import { DIFFICULTIES } from '@arcade/boss-battle-rules/tuning';

export const DEFAULT_NAMES = ['Brann', 'Ysolde', 'Sylve'];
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
  /** How many times faster than normal a round is shown. */
  pace: v.fallback(v.picklist(PACES), 1),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export function setupFor(mode: Setup['mode'], options: Options, language: Language): Setup {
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
    ...(mode === 'legend' && { difficulty: options.difficulty }),
  };
}
