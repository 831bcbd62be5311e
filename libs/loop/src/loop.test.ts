import { describe, expect, test } from 'vitest';
import { FrameLoop, SteppedClock, TimerLoop } from './index';

function started(Kind, ticksPerSecond) {
  const clock = new SteppedClock();
  const seen = { ticks: 0, draws: [] };
  const loop = new Kind(clock, ticksPerSecond, {
    tick: () => seen.ticks++,
    draw: (blend) => seen.draws.push(seen.ticks + blend),
  });
  loop.start();
  clock.step(0);
  return { clock, loop, seen };
}

describe('frame loop', () => {
  test.each([30, 60, 120, 144, 240])('runs 600 ticks in ten seconds at %i Hz, in even steps', (hertz) => {
    const { clock, seen } = started(FrameLoop, 60);
    for (let frame = 0; frame < hertz * 10; frame++) clock.step(1000 / hertz);
    expect(seen.ticks).toBe(600);
    seen.draws.slice(1).forEach((at, i) => expect(at - seen.draws[i]).toBeCloseTo(60 / hertz));
  });

  test('does not fast-forward after a stall', () => {
    const { clock, seen } = started(FrameLoop, 60);
    clock.step(30_000);
    expect(seen.ticks).toBeLessThanOrEqual(6);
  });

  test('asks for no frame while stopped, and forgets that time', () => {
    const { clock, loop, seen } = started(FrameLoop, 60);
    loop.stop();
    expect(clock.idle).toBe(true);
    clock.step(5000);
    loop.start();
    clock.step(16);
    expect(seen.ticks).toBe(0);
  });
});

describe('timer loop', () => {
  test('counts a stall in full', () => {
    const { clock, seen } = started(TimerLoop, 10);
    clock.step(42_050);
    expect(seen.ticks).toBe(420);
  });

  test('wakes once a second, and catches up on demand', () => {
    const { clock, loop, seen } = started(TimerLoop, 10);
    for (let i = 0; i < 35; i++) clock.step(100);
    expect(seen.draws).toEqual([10, 20, 30]);
    loop.catchUp();
    expect(seen.ticks).toBe(35);
  });

  test('gives away no time to many short pauses', () => {
    const { clock, loop, seen } = started(TimerLoop, 10);
    for (let i = 0; i < 100; i++) {
      clock.step(90);
      loop.stop();
      clock.step(5000);
      loop.start();
    }
    loop.catchUp();
    expect(seen.ticks).toBe(90);
  });
});
