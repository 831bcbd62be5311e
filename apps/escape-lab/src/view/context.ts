import type { Host } from '@arcade/shell';
import type { EscapeLab } from '../types';
import type { CableHand } from './cable-hand';

/** What the templates draw with, besides the state. */
export interface Context extends Pick<Host<EscapeLab>, 'text' | 'send'> {
  hand: CableHand;
}
