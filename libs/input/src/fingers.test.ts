import { expect, test } from 'vitest';
import { swipeRole } from './index';

test('one finger swipes round a corner without lifting', () => {
  const swipes = [];
  const role = swipeRole({ clientX: 0, clientY: 0 }, 20, (swipe) => swipes.push(swipe));
  for (const [clientX, clientY] of [
    [10, 0],
    [25, 3],
    [27, -25],
  ])
    role.move({ clientX, clientY });
  expect(swipes).toEqual(['right', 'up']);
});
