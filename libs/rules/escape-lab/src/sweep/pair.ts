import { item, Run } from '@arcade/sim';
import { createBot } from '../bot';
import { wingSeconds } from '../chapter';
import { awaitedPassword, isAtExit, type Chapter } from '../chapter-state';
import { exitCode, type Meeting } from '../codes';
import { isKind } from '../content/devices';
import { rules, type LabRules } from '../rules';

/** What a wing's screen has given it to say so far. */
function saidBy(state: Chapter): { passwords: string[]; exit?: string } {
  const { duo, plan, solved } = state;
  return {
    passwords: duo?.link.ours.passwords.filter((_, nth) => solved.includes(item(plan.stations, nth))) ?? [],
    exit: duo && isAtExit(state) ? exitCode(duo.code, duo.wing, wingSeconds(state)) : undefined,
  };
}

/**
 * Plays both wings side by side. Each types only the passwords and the exit code that the other has really earned,
 * and else waits. `paces` is how many ticks each takes over a move; a wing whose pace is `Infinity` never moves.
 */
export function playPair({ seed, site, level }: Meeting, paces: [number, number]): Run<LabRules>[] {
  const runs = ([0, 1] as const).map((wing) => Run.start(rules, seed, { mode: 'duo', site, level, wing }));
  const bot = createBot();
  for (let tick = 1; tick < 3000 && runs.some(({ outcome }) => !outcome); tick++) {
    runs.forEach((run, wing) => {
      const state = run.state as Chapter;
      const { passwords, exit } = saidBy(item(runs, 1 - wing).state as Chapter);
      const awaited = isKind(state.at) ? awaitedPassword(state, state.at) : undefined;
      if (tick % item(paces, wing) === 0 && !run.outcome) {
        if (isAtExit(state) && exit) {
          for (const digit of exit) run.apply({ digit: Number(digit) });
          run.apply('validate');
        } else if (!isAtExit(state) && (!awaited || passwords.includes(awaited)))
          run.apply(bot(state) ?? 'validate');
      }
      run.tick();
    });
  }
  return runs;
}
