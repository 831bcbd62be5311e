import { item } from '@arcade/sim';
import { healthOf } from '../combat/combat';
import { familyOf, type Family, type Relic } from '../combat/relics';
import type { Quest, Saga } from '../quest/state';
import type { Bargain } from './events';
import type { Stop } from './map';
import { bargainsAt, lanesOpen, partyAfter } from './saga';

/** What a bot thinks each thing is worth, in points of the party's health. */
const WORTH = { relic: 18, kin: 4, power: 14, maxHealth: 0.4, menace: -1.2 };

/** A bot's choice between combats. It gathers relics of one family: the one given, or else the one it has most of. */
export function choiceFor({ phase }: Quest, saga: Saga, build?: Family): number {
  const kinship = (family: Family): number =>
    family === build ? 9 : saga.relics.filter((relic) => familyOf(relic) === family).length;
  if (phase === 'spoils') return bestIndex(saga.offer, (relic: Relic) => kinship(familyOf(relic)));
  if (phase === 'event') return bestIndex(bargainsAt(saga), (bargain) => worthOf(saga, bargain));

  const isHurt = healthOf(saga.party) < 0.6 * saga.party.reduce((sum, { maxHealth }) => sum + maxHealth, 0);
  const appeal = ({ kind, foes, family }: Stop): number => {
    if (kind === 'camp') return isHurt ? 40 : 10;
    return WORTH.kin * kinship(family) + (foes.length === 0 ? 20 : kind === 'elite' ? -30 : 0);
  };
  const lanes = lanesOpen(saga);
  return item(
    lanes,
    bestIndex(lanes, (lane) => appeal(item(item(saga.map, saga.path.length), lane))),
  );
}

function worthOf({ party }: Saga, bargain: Bargain): number {
  return partyAfter(party, bargain).reduce(
    (sum, { health, maxHealth, power }) => sum + health + WORTH.maxHealth * maxHealth + WORTH.power * power,
    (bargain.hasRelic ? WORTH.relic : 0) + WORTH.menace * (bargain.menace ?? 0),
  );
}

function bestIndex<T>(options: readonly T[], worth: (option: T) => number): number {
  const worths = options.map(worth);
  return worths.indexOf(Math.max(...worths));
}
