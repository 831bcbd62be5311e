import type { MoveKind } from '@arcade/boss-battle-rules/combat/foes';
import type { Skill } from '@arcade/boss-battle-rules/combat/heroes';
import type { Family, Relic } from '@arcade/boss-battle-rules/combat/relics';
import type { StopKind } from '@arcade/boss-battle-rules/saga/map';
import { GLYPHS } from './glyphs';

const DROP = 'M12 3l6 9a6.7 6.7 0 1 1-12 0zM10 14l4 4M14 14l-4 4';
const CROSSHAIR = 'M12 5a7 7 0 1 0 .1 0M12 2v6M12 16v6M2 12h6M16 12h6';
const BOLT = 'M14 2L5 14h6l-1 8 9-12h-6z';
const CROSS = 'M9 4h6v5h5v6h-5v5H9v-5H4V9h5z';
const FANGS = 'M3 6q9 4 18 0M5 7l3 13 3-12M13 8l3 12 3-13';
const ANVIL = 'M2 7h20q-2 6-8 6v3l4 4H6l4-4v-3q-4 0-5-3z';
const SPIRAL = 'M12 12q3-2 3 1t-4 3-4-5 6-6 7 7-8 9-9-6';

export const ACTION_GLYPHS: Record<Skill | 'strike', string> = {
  strike: GLYPHS.attack,
  taunt: 'M6 21V3l13 5-13 5',
  delay: 'M12 3a9 9 0 1 0 .1 0M10 9v6M14 9v6',
  swap: 'M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4',
  shield: GLYPHS.defence,
  mark: CROSSHAIR,
  volley: GLYPHS.volley,
  trick: 'M6 21V12q0-5 5-5h9M16 3l4 4-4 4',
  venom: DROP,
  encore: 'M9 18V5l10-2v13M9 18a3 2.5 0 1 1 0-.1M19 16a3 2.5 0 1 1 0-.1',
  echo: 'M5 10q2 2 0 4M10 7q4 5 0 10M15 3q7 9 0 18',
};

export const MOVE_GLYPHS: Record<MoveKind, string> = {
  ...GLYPHS,
  drain: FANGS,
  hex: SPIRAL,
  blast: 'M12 2l2 6 6-4-3 7 5 3-6 1 1 7-5-5-5 5 1-7-6-1 5-3-3-7 6 4z',
  cover: GLYPHS.tower,
  spikes: 'M2 20l3-11 4 8 3-14 3 14 4-8 3 11z',
  mend: CROSS,
  howl: 'M5 12l7-8 7 8M5 20l7-8 7 8',
  raise: 'M4 21h16M12 17V4M7 9l5-5 5 5',
  fuse: 'M10 9a6 6 0 1 0 .1 0M14 10q1-6 5-5M21 2v1M22 7v.1',
};

export const FAMILY_GLYPHS: Record<Family, string> = {
  venom: DROP,
  bulwark: GLYPHS.defence,
  tempo: BOLT,
  hunt: CROSSHAIR,
  blood: GLYPHS.health,
};

export const RELIC_GLYPHS: Record<Relic, string> = {
  fang: FANGS,
  vial: 'M9 3h6M10 3v6l-5 11h14L14 9V3M8 15h8',
  censer: 'M5 14h14q-1 7-7 7t-7-7M9 11q-2-3 0-6M15 11q2-4-1-8',
  spore: 'M3 13a9 9 0 0 1 18 0zM10 13l-1 8h6l-1-8',
  leech: 'M3 18q3-12 8-6t10-6q0 14-7 12t-11 0',
  nettle: GLYPHS.thorns,
  sickle: 'M4 21l6-6q-5-9 4-12 5-1 7 3-7-2-9 3-1 4 1 6z',
  buckler: 'M12 3a9 9 0 1 0 .1 0M12 9a3 3 0 1 0 .1 0',
  bastion: GLYPHS.guard,
  bramble: MOVE_GLYPHS.spikes,
  ram: 'M2 9h13l6 3-6 3H2zM6 6v12M11 6v12',
  plate: 'M8 3q4 4 8 0l5 4-4 4v10H7V11L3 7zM12 8v13',
  anvil: ANVIL,
  sandglass: GLYPHS.reversal,
  spark: BOLT,
  whetstone: 'M3 16l14-6 4 4-14 6zM6 9l2-3M11 7V3M16 6l2-2',
  pendulum: 'M6 3h12M12 3l3 11M16 14a3.5 3.5 0 1 0 .1 0',
  bell: 'M4 18q3-3 3-9a5 5 0 0 1 10 0q0 6 3 9zM10 21h4',
  candle: 'M9 11h6v10H9zM12 2q4 5 0 6t0-6',
  bugle: GLYPHS.horn,
  spyglass: 'M3 17l14-12 4 5L5 20zM11 10l3 4',
  axe: 'M5 21L16 5M11 6q3-4 7-3l3 8q-4 1-6-1z',
  cleaver: 'M3 5h13v10H3zM16 7h6M6 8v.1',
  trophy: GLYPHS.crown,
  net: 'M3 8h18M3 16h18M8 3v18M16 3v18',
  fury: GLYPHS.fire,
  pact: 'M6 3h12v18H6zM9 8h6M9 12h6M13 17h2',
  grail: GLYPHS.chalice,
  scar: 'M5 20L19 4M6 13l5 4M10 9l5 4M13 5l5 4',
  phoenix: GLYPHS.feather,
  salve: CROSS,
};

export const STOP_GLYPHS: Record<StopKind, string> = {
  fight: GLYPHS.attack,
  elite: GLYPHS.skull,
  tyrant: GLYPHS.crown,
  sphinx: 'M7 8a5 5 0 1 1 7 5q-2 1-2 3M12 20v.1',
  camp: 'M2 20L12 4l10 16zM9 20l3-6 3 6',
  altar: 'M3 12h18M6 12v9h12v-9M12 2q4 6 0 7t0-7',
  tomb: 'M6 21V9a6 6 0 0 1 12 0v12zM12 8v8M9 11h6',
  spy: GLYPHS.eye,
  smith: ANVIL,
  spring: GLYPHS.water,
};
