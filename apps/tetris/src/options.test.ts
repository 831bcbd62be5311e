import * as v from 'valibot';
import { expect, test } from 'vitest';
import { handlingOf, optionsSchema } from './options';

const inMilliseconds = (stored) => {
  const { delay, interval, shiftPause, softPause } = handlingOf(v.parse(optionsSchema, stored));
  return [delay, interval, shiftPause, softPause].map((thirds) => Math.round(thirds / 3));
};

test.each([
  [{}, [167, 33, 200, 300]],
  [{ delay: 95, interval: 10, shiftPause: 0 }, [95, 10, 0, 300]],
  [{ das: 6, arr: 0 }, [100, 0, 0, 0]],
  [{ das: 6, delay: 95, softPause: 50 }, [95, 33, 0, 50]],
  [{ delay: 'fast', interval: -1 }, [167, 33, 200, 300]],
])('the stored options %j give %j ms', (stored, timings) => {
  expect(inMilliseconds(stored)).toEqual(timings);
});
