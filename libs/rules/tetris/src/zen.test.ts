import { Run } from '@arcade/sim';
import { expect, test } from 'vitest';
import { rules } from './rules';

const objectsIn = (value) =>
  typeof value === 'object' && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

test('no part of the player is shared with its history, before or after an undo', () => {
  const run = Run.start(rules, 1, { mode: 'zen', level: 1 });
  for (const command of ['drop', 'drop', 'undo']) {
    run.apply(command);
    const objects = objectsIn(run.state);
    expect(new Set(objects).size).toBe(objects.length);
  }
});
