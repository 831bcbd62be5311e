import type { Scene, SeatView } from '@arcade/shell';
import { item, type Awards, type Recording } from '@arcade/sim';
import { awardOf, METALS } from '@arcade/snow-rider-rules/content/medals';
import { rideOf } from '@arcade/snow-rider-rules/descent/rides';
import type { SnowRider } from './types';
import type { Member } from './view/pack';

export const METAL_COLOURS = [0xc2733a, 0x8d9bb3, 0xf5b300] as const;
export const PLAYER_COLOURS = [0xe8283c, 0x1673d6] as const;
const OWN_COLOUR = 0x39c2f2;
const FRIEND_COLOURS = [0x22b573, 0xa35be0, 0xff7f2a, 0xff6fb0, 0x10b8a6, 0x4a5fe0, 0x9bbf1a];

let last: { key: string; recording: Recording<SnowRider> } | undefined;
const metalOf = new WeakMap<object, number>();

/** The ghost of the next medal for time, or gold's once all are won. A wild slope has no medals, and gets silver's rider. */
export function pacersFor(
  { setup: { mode, course = 1 }, seed }: Recording<SnowRider>,
  awards: Awards,
): Recording<SnowRider>[] {
  if (mode !== 'courses' && mode !== 'wild') return [];
  const metal = mode === 'wild' ? 1 : Math.min(METALS.length - 1, awards[awardOf(course, 'time')] ?? 0);
  const key = mode === 'wild' ? `seed ${seed}` : `${course} ${metal}`;
  // Restarts ask for the same one again.
  if (last?.key !== key)
    last = { key, recording: rideOf(item(METALS, metal), mode === 'wild' ? 0 : course, seed).recording };
  metalOf.set(last.recording, metal);
  return [last.recording];
}

/** The seats that people at this device ride, or rode. */
export function peopleIn(scene: Scene<SnowRider>): SeatView<SnowRider>[] {
  return [scene, ...scene.others.filter(({ isGhost }) => !isGhost)];
}

/** Everyone on the slope but `own`, each with a name and a colour. */
export function othersIn(
  scene: Scene<SnowRider>,
  own: SeatView<SnowRider>,
  text: SnowRider['text'],
): Member[] {
  return [scene, ...scene.others].flatMap((seat, index): Member[] => {
    const { sender } = seat.recording;
    const metal = metalOf.get(seat.recording);
    if (seat === own) return [];
    if (!seat.isGhost) return [{ seat, name: text.player(index + 1), colour: item(PLAYER_COLOURS, index) }];
    if (metal !== undefined)
      return [
        {
          seat,
          name: scene.state.mode === 'wild' ? text.pacer : item(text.metals, metal),
          colour: item(METAL_COLOURS, metal),
        },
      ];
    if (sender === undefined) return [{ seat, name: text.yourBest, colour: OWN_COLOUR }];
    return [
      { seat, name: sender || text.aFriend, colour: item(FRIEND_COLOURS, index % FRIEND_COLOURS.length) },
    ];
  });
}
