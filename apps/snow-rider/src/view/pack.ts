import type { Scene } from 'three';
import type { SeatView } from '@arcade/shell';
import { replay, unlessRefused, type Recording } from '@arcade/sim';
import { rules } from '@arcade/snow-rider-rules/rules';
import type { SnowRider } from '../types';
import { rgb } from './light';
import type { Materials } from './materials';
import { crashMark } from './models/set-pieces';
import { ghostSled } from './models/sled';
import type { Pool } from './pool';
import { Pools } from './pools';
import { Rider } from './rider';
import { DRAWN_AHEAD } from './valley';

/** Another rider on the slope. */
export interface Member {
  seat: SeatView<SnowRider>;
  name: string;
  colour: number;
}

type Place = Record<'x' | 'z', number>;

const MOST_RIDERS = 12;
const MOST_MARKS = 24;
const SHOWN_BEHIND = 8;

const foreseen = new WeakMap<object, readonly Place[]>();

/** The other riders, and marks where they crashed. */
export class Pack {
  riders: (Member & { rider: Rider; tint: ReturnType<typeof rgb> })[] = [];
  private readonly sleds: Pools<'sled'>;
  private readonly marks: Pools<'mark'>;

  constructor(scene: Scene, { ghost, land }: Materials) {
    this.marks = new Pools(scene, land, { mark: [crashMark, MOST_MARKS] });
    this.sleds = new Pools(scene, ghost, { sled: [ghostSled, MOST_RIDERS] });
  }

  gather(members: readonly Member[]): void {
    this.riders = members.map((member) => ({ ...member, rider: new Rider(), tint: rgb(member.colour) }));
    for (const { rider, seat } of this.riders) rider.snapTo(seat.state);
  }

  note(): void {
    for (const { rider, seat } of this.riders) rider.note(seat.state.sled);
  }

  draw(playerZ: number, blend: number, seconds: number, shadows: Pool): void {
    const isInView = (z: number): boolean => z > playerZ - SHOWN_BEHIND && z < playerZ + DRAWN_AHEAD;
    this.sleds.clear();
    this.marks.clear();
    this.foreseeOne();
    for (const { rider, seat, tint } of this.riders) {
      const { state } = seat;
      rider.follow(state, blend, seconds);
      const crashes =
        foreseen.get(seat.recording.moves) ?? state.descent?.crashes ?? (state.crashed ? [state.sled] : []);
      for (const { x, z } of crashes) if (isInView(z)) this.marks.of('mark').tint(tint).add(x, 0, z);
      if (state.crashed || !isInView(rider.at.z)) continue;
      rider.pose(state, this.sleds.of('sled').tint(tint));
      if (Math.abs(rider.at.z - playerZ) > 3) rider.shade(shadows);
    }
  }

  /** A ghost that is behind has yet to crash where the player is, so its whole run is played through: one in a frame. */
  private foreseeOne(): void {
    const next = this.riders.find(
      ({ seat }) => seat.isGhost && !foreseen.has(seat.recording.moves) && seat.state.descent,
    );
    if (next) foreseen.set(next.seat.recording.moves, crashesIn(next.seat.recording));
  }
}

function crashesIn(recording: Recording<SnowRider>): readonly Place[] {
  return unlessRefused(() => replay(rules, recording).state.descent?.crashes) ?? [];
}
