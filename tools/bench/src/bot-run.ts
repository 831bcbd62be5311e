import { playWith, Run, type Bot, type Rules, type RuleTypes } from '@arcade/sim';
import type { BotRun } from './scenario';

/** Loaded by name, since a tool depends on no game. */
export async function botRun(game: string, { setup, steps, seed, bot }: BotRun): Promise<Run<RuleTypes>> {
  const load = (file: string): Promise<unknown> =>
    import(new URL(`../../../apps/${game}/src/${file}.ts`, import.meta.url).href);
  const { rules } = (await load('rules/rules')) as { rules: Rules<RuleTypes> };
  const { createBot } = (await load('bot')) as { createBot: (...args: unknown[]) => Bot<RuleTypes> };
  return playWith(Run.start(rules, seed, setup), createBot(...bot), steps);
}

/** Only a finished run can be replayed. */
export function finished(run: Run<RuleTypes>, { ending }: BotRun): Run<RuleTypes> {
  if (ending !== undefined) run.apply(ending);
  return playWith(run, () => undefined, run.rules.time ? Infinity : 0);
}
