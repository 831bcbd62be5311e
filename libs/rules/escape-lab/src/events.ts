export type LabEvent =
  | { type: 'flip'; on: boolean }
  | { type: 'digit'; digit: number }
  | { type: 'plug'; from: number; to: number }
  | { type: 'erase' | 'wrong' | 'solved' | 'escaped' | 'timeUp' | 'walk' | 'find' | 'mark' | 'hint' };
