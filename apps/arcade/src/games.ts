import { rulebook as bossBattle } from '@arcade/boss-battle-rules/rulebook';
import { rulebook as escapeLab } from '@arcade/escape-lab-rules/rulebook';
import { rulebook as oulvic } from '@arcade/oulvic-rules/rulebook';
import type { ProfilePorts } from '@arcade/profile';
import { rulebook as snowRider } from '@arcade/snow-rider-rules/rulebook';
import { rulebook as tetris } from '@arcade/tetris-rules/rulebook';
import { recordOf, type GameRecord } from './record';

export type GameId = 'snow-rider' | 'tetris' | 'oulvic' | 'escape-lab' | 'boss-battle';

export interface Listing {
  /** Also its folder. */
  id: GameId;
  name: string;
  /** Stands for it in a shared grid. */
  emoji: string;
  colour: string;
  record: GameRecord;
}

export function listGames(ports: ProfilePorts): Listing[] {
  return [
    {
      id: 'snow-rider',
      name: 'Snow Rider 3D',
      emoji: '🛷',
      colour: '#8cc4ff',
      record: recordOf(snowRider, ports),
    },
    { id: 'tetris', name: 'Tetris', emoji: '🧱', colour: '#cf94ff', record: recordOf(tetris, ports) },
    { id: 'oulvic', name: 'Oulvic', emoji: '🍒', colour: '#ffd700', record: recordOf(oulvic, ports) },
    {
      id: 'escape-lab',
      name: 'Escape Lab',
      emoji: '🧪',
      colour: '#00f0ff',
      record: recordOf(escapeLab, ports),
    },
    {
      id: 'boss-battle',
      name: 'Boss Battle',
      emoji: '🐉',
      colour: '#ff9a6b',
      record: recordOf(bossBattle, ports),
    },
  ];
}
