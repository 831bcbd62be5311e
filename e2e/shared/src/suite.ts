import type { RuleTypes } from '@arcade/sim';
import type { Subject } from './subject';
import { describeAccess } from './suites/access';
import { describeEndurance } from './suites/endurance';
import { describeInput } from './suites/input';
import { describePlay } from './suites/play';
import { describeSamples } from './suites/samples';
import { describeSharing } from './suites/sharing';
import { describeShipping } from './suites/shipping';
import { describeSound } from './suites/sound';
import { describeTime } from './suites/time';

/** What every game owes its players. What the shell does alike for all is tested once, in `e2e/shell`. */
export function describeGame<G extends RuleTypes>(subject: Subject<G>): void {
  describePlay(subject);
  describeInput(subject);
  describeTime(subject);
  describeSharing(subject);
  describeSamples(subject);
  describeAccess(subject);
  describeSound(subject);
  describeEndurance(subject);
  describeShipping();
}
