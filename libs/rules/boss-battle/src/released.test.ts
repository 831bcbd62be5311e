import { describeReleasedSamples } from '@arcade/rules-suite';
import { rulebook } from './rulebook';

describeReleasedSamples(rulebook);
