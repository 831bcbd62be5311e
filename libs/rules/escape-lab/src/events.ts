import type { Dialled } from './content/devices';
import type { Tool } from './content/sites';

export type LabEvent =
  | { type: 'flip'; on: boolean }
  | { type: 'digit'; digit: number }
  | { type: 'plug'; from: number; to: number }
  // `steps` is the shorter way round from where the dial was.
  | { type: 'turn'; station: Dialled; dial: number; value: number; steps: number }
  | { type: 'take' | 'use'; tool: Tool }
  | { type: 'erase' | 'wrong' | 'solved' | 'escaped' | 'timeUp' | 'walk' | 'find' | 'mark' | 'hint' }
  | { type: 'open' | 'unlock' | 'start' };
