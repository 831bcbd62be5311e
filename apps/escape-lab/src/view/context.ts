import type { Host } from '@arcade/shell';
import type { Tool } from '@arcade/escape-lab-rules/content/sites';
import type { Text } from '../text/en';
import type { EscapeLab } from '../types';
import type { CableHand } from './cable-hand';

/** What the player is doing with the page. None of it bears on the run, so none of it is saved. */
export interface Posture {
  /** Taken from the pocket, and not yet used on anything. */
  held?: Tool;
  /** The journal is open in front of everything else. */
  isReading?: boolean;
  /** The hints are on show. */
  isAsking?: boolean;
  /** Stands in for the message until the next move. */
  remark?: (text: Text) => string;
}

/** What the templates draw with, besides the state. */
export interface Context extends Pick<Host<EscapeLab>, 'text' | 'send'> {
  host: Host<EscapeLab>;
  hand: CableHand;
  posture: Posture;
  adopt: (change: Posture) => void;
}
