import { BOSS_IDS, type BossId } from '../content/bosses';

/** Attacks on one hero, which a taunt draws, bar the Eye. */
const AIMED = ['hit', 'charge', 'drain', 'hex', 'eye', 'reversal', 'charm'] as const;
const OTHERS = [
  'sweep',
  'blast',
  'shell',
  'exposed',
  'cover',
  'spikes',
  'mend',
  'howl',
  'raise',
  'fuse',
] as const;
export const MOVE_KINDS = [...AIMED, ...OTHERS] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

export const MINION_IDS = [
  'imp',
  'cinder',
  'golem',
  'scarab',
  'wraith',
  'hound',
  'bat',
  'witch',
  'toadstool',
] as const;
export type MinionId = (typeof MINION_IDS)[number];
export type FoeId = MinionId | BossId;
export const FOE_IDS: readonly FoeId[] = [...MINION_IDS, ...BOSS_IDS];

export type Script = readonly (readonly [kind: MoveKind, amount?: number])[];

/** Each foe plays its script in order, again and again. */
export const FOES: Record<FoeId, { health: number; script: Script }> = {
  imp: { health: 16, script: [['hit', 4], ['hit', 7], ['exposed']] },
  cinder: { health: 20, script: [['fuse'], ['blast', 7]] },
  golem: { health: 32, script: [['cover'], ['charge', 12], ['exposed'], ['hit', 6]] },
  scarab: { health: 22, script: [['spikes', 3], ['hit', 7], ['shell'], ['hit', 5]] },
  wraith: { health: 22, script: [['hex', 4], ['sweep', 3], ['exposed']] },
  hound: {
    health: 19,
    script: [
      ['howl', 1],
      ['hit', 5],
      ['charge', 9],
    ],
  },
  bat: { health: 13, script: [['drain', 4], ['shell'], ['drain', 5]] },
  witch: { health: 23, script: [['hex', 5], ['raise'], ['sweep', 3], ['exposed']] },
  toadstool: {
    health: 24,
    script: [
      ['sweep', 2],
      ['mend', 7],
      ['spikes', 2],
    ],
  },
  sauron: {
    health: 180,
    script: [['eye', 9], ['shell'], ['charge', 20], ['exposed'], ['sweep', 6], ['howl', 2]],
  },
  chronos: {
    health: 158,
    script: [['hex', 8], ['reversal', 6], ['sweep', 5], ['exposed'], ['charge', 18], ['raise']],
  },
  lilith: {
    health: 165,
    script: [['charm'], ['drain', 11], ['sweep', 6], ['exposed'], ['raise'], ['spikes', 4], ['hit', 13]],
  },
};

export function isTyrant(id: FoeId): id is BossId {
  return id === 'sauron' || id === 'chronos' || id === 'lilith';
}

export function isAimed(kind: MoveKind): boolean {
  return (AIMED as readonly MoveKind[]).includes(kind);
}

export function isSweeping(kind: MoveKind): boolean {
  return kind === 'sweep' || kind === 'blast';
}

export function isAttack(kind: MoveKind): boolean {
  return isSweeping(kind) || (isAimed(kind) && kind !== 'charm');
}
