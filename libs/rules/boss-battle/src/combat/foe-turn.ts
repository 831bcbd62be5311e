import { item } from '@arcade/sim';
import { firstStanding, forceOf, isWon, moveOf, stands, type Foe, type Move } from './combat';
import { isAttack, isSweeping } from './foes';
import { fell, harm, hurt, mend, weakestOf } from './harm';
import { victimOf } from './strikes';
import { holds, type Turn } from './turn';

/** Poison bites before any foe moves, so it can stop a move. */
export function bite(turn: Turn, place: number): void {
  const foe = item(turn.combat.foes, place);
  harm(turn, place, foe.poison, 'poison');
  if (foe.poison > 0 && !holds(turn, 'censer')) foe.poison--;
}

export function playFoeTurn(turn: Turn, place: number): void {
  const foe = item(turn.combat.foes, place);
  if (!stands(foe) || turn.risen === place) return;
  if (turn.delayed === place) return turn.report?.({ type: 'foiled', foe: place, how: 'delayed' });
  const move = moveOf(foe);
  const force = forceOf(turn.combat, foe, move);
  if (move.kind === 'charge' && item(turn.taken, place) >= force)
    turn.report?.({ type: 'foiled', foe: place, how: 'broken' });
  else if (isAttack(move.kind)) attack(turn, place, move, force);
  else support(turn, place, move);
  if (move.kind === 'blast' && stands(foe)) fell(turn, place);
  advance(foe);
}

function advance(foe: Foe): void {
  const after = Math.max(foe.now, foe.next) + 1;
  foe.now = foe.next;
  foe.next = after;
}

function attack(turn: Turn, place: number, move: Move, force: number): void {
  const { heroes, foes } = turn.combat;
  const { kind } = move;
  const neighbour = turn.tricked === place ? firstStanding(foes, place + 1) : place;
  if (neighbour !== place) {
    turn.report?.({ type: 'foiled', foe: place, how: 'tricked' });
    return harm(turn, neighbour, force, 'trick');
  }
  turn.report?.({ type: 'move', foe: place, kind });
  const blows = isSweeping(kind) ? heroes.filter(stands).length : 1;
  if (isSweeping(kind)) {
    for (let hero = 0; hero < heroes.length; hero++)
      if (stands(item(heroes, hero))) hurt(turn, hero, force, place);
  } else {
    const victim = victimOf(turn, move);
    const taken = hurt(turn, victim, force, place, kind === 'eye');
    if (kind === 'drain') mend(turn, place, taken);
    if (kind === 'hex') {
      // This round's end takes one off, so two keeps a skill from the next round.
      const hero = item(heroes, victim);
      hero.firstWait = Math.max(hero.firstWait, 2);
      hero.secondWait = Math.max(hero.secondWait, 2);
    }
  }
  if (turn.isEchoing && !isWon(turn.combat)) harm(turn, place, blows * force, 'echo');
}

/** Other moves, such as a shell, have done their work while the heroes struck. */
function support(turn: Turn, place: number, { kind, amount }: Move): void {
  const { foes } = turn.combat;
  if (kind !== 'howl' && kind !== 'mend' && kind !== 'raise') return;
  if (kind === 'howl') for (const foe of foes) foe.strength += amount;
  turn.report?.({ type: 'move', foe: place, kind });
  if (kind === 'mend') mend(turn, weakestOf(foes), amount);
  if (kind !== 'raise') return;
  const fallen = foes.findIndex((foe) => !stands(foe));
  const foe = foes[fallen];
  if (!foe) return;
  foe.health = Math.ceil(foe.maxHealth / 2);
  turn.risen = fallen;
  turn.report?.({ type: 'mended', foe: fallen, amount: foe.health });
}
