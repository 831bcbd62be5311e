import { seededRandom, shuffled, type Random } from '@arcade/sim';
import { drawMoves, foeWith, FURY_ROUND, openCombat, type Combat, type Foe } from '../combat/combat';
import { FOES, isTyrant, type FoeId } from '../combat/foes';
import { familyOf, RELIC_IDS, type Relic } from '../combat/relics';
import type { Saga } from '../quest/state';
import type { Stop } from './map';
import { suffers } from './ranks';

/** By row: foes' health in percent, and what is added to their attacks. */
const HEALTH_PERCENT = [100, 120, 115, 125, 130, 150, 150, 145, 170, 195];
const STRENGTH = [0, 1, 1, 2, 2, 3, 3, 5, 7, 9];
const ELITE = { healthPercent: 25, strength: 1 };
export const TOUGHER_PERCENT = 10;
export const EARLY_FURY_ROUND = 7;
const RELICS_OFFERED = 3;

/** Each stop has its own stream, so it is the same for every player of a seed, by whatever road they came. */
export function randomAt({ seed, path }: Saga, purpose: 'foes' | 'relics'): Random {
  const stop = path.length * 4 + (path.at(-1) ?? 0);
  return seededRandom((seed + Math.imul(stop, 0x9e37_79b9)) >>> 0, purpose === 'foes' ? 1 : 2);
}

export function combatAt(saga: Saga, stop: Stop): Combat {
  const random = randomAt(saga, 'foes');
  const foes = stop.foes.map((id) => muster(saga, stop, id, random));
  return openCombat(
    saga.party,
    foes,
    saga.relics,
    suffers(saga.rank, 'earlyFury') ? EARLY_FURY_ROUND : FURY_ROUND,
  );
}

function muster({ path, rank, menace }: Saga, { kind }: Stop, id: FoeId, random: Random): Foe {
  const row = path.length - 1;
  const isLeader = isTyrant(id);
  let percent = (HEALTH_PERCENT[row] ?? 100) + (isLeader ? menace : 0);
  let strength = STRENGTH[row] ?? 0;
  if (suffers(rank, isLeader ? 'toughTyrants' : 'toughMinions')) percent += TOUGHER_PERCENT;
  if (suffers(rank, isLeader ? 'fierceTyrants' : 'fierceMinions')) strength++;
  if (kind === 'elite') {
    percent += ELITE.healthPercent;
    strength += ELITE.strength + Number(suffers(rank, 'fierceElites'));
  }
  return foeWith(id, Math.round((FOES[id].health * percent) / 100), drawMoves(random, id), strength);
}

/** Two of the stop's family, and one of the family that the party has most of, where there are any left. */
export function relicsAt(saga: Saga, { family }: Stop): Relic[] {
  const left = shuffled(randomAt(saga, 'relics'), RELIC_IDS).filter((relic) => !saga.relics.includes(relic));
  const kinship = (relic: Relic): number =>
    saga.relics.filter((held) => familyOf(held) === familyOf(relic)).length;
  const promised = left.filter((relic) => familyOf(relic) === family).slice(0, 2);
  const others = left.filter((relic) => familyOf(relic) !== family).sort((a, b) => kinship(b) - kinship(a));
  const count = RELICS_OFFERED - Number(suffers(saga.rank, 'fewerRelics'));
  return [...promised.slice(0, count - 1), ...others].slice(0, count);
}
