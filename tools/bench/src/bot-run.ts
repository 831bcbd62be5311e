import { playWith, Run, type Bot, type Recording, type Rules, type RuleTypes } from '@arcade/sim';
import type { BotRun, Scenario } from './scenario';

export interface Played {
  rules: Rules<RuleTypes>;
  /** As stored, at the bot's last step. */
  save: string;
  ticksAtSave: number;
  /** Played on to its end, since only a finished run can be replayed. */
  recording: Recording;
}

/** The rules are loaded by name, so that a new game needs only a scenario. */
export async function botRun(
  { name, game = '', mode, setup, seed }: Scenario,
  plan: BotRun,
): Promise<Played> {
  const load = (file: string): Promise<unknown> => import(`@arcade/${game}-rules/${file}`);
  const { rules } = (await load('rules')) as { rules: Rules<RuleTypes> };
  const { createBot } = (await load('bot')) as { createBot: (...args: unknown[]) => Bot<RuleTypes> };

  const run = Run.start(rules, seed, { mode, ...setup });
  const bot = createBot(...plan.bot);
  const { commands = [], times = 0 } = plan.dithering ?? {};
  let sent = 0;
  playWith(run, bot, plan.steps);
  playWith(run, () => commands[sent++ % commands.length], times);
  if (run.outcome) throw new Error(`${name} ends before step ${plan.steps} on seed ${seed}`);
  const [save, ticksAtSave] = [JSON.stringify(run.save), run.recording.ticks];

  if (plan.ending !== undefined) run.apply(plan.ending);
  playWith(run, plan.botEnds ? bot : () => undefined, Infinity);
  return { rules, save, ticksAtSave, recording: run.recording };
}
