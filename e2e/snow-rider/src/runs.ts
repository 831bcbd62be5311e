import { playWith, Run } from '@arcade/sim';
import { createBot } from '@arcade/snow-rider-rules/bot';
import { rules, type SnowRules } from '@arcade/snow-rider-rules/rules';
import type { Mode } from '@arcade/snow-rider-rules/course';

export function riddenFor(ticks: number, mode: Mode = 'classic'): Run<SnowRules> {
  return playWith(Run.start(rules, 7, { mode }), createBot(), ticks);
}

export function crashed(run: Run<SnowRules>): Run<SnowRules> {
  return playWith(run, () => undefined, Infinity);
}

/** Half a second from a crash. */
export function doomed(mode: Mode = 'classic'): Run<SnowRules> {
  const run = riddenFor(900, mode);
  return playWith(
    run,
    () => undefined,
    crashed(riddenFor(900, mode)).recording.ticks - run.recording.ticks - 30,
  );
}

/** With nothing on the track for a long way. */
export function onOpenSnow(): Run<SnowRules> {
  const run = riddenFor(60);
  for (const command of ['+left', '-left'] as const) run.apply(command);
  run.state.course.things = [];
  run.state.course.route.push({ x: 0, z: 5000, jump: false });
  return run;
}
