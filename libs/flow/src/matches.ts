import { ALL_DEVICES } from '@arcade/input';
import type { ProfileTypes } from '@arcade/profile';
import { Run, type Bot, type Save } from '@arcade/sim';
import { isUnchecked } from './challenge';
import { Match, type Venue } from './match';
import { botSeat, deviceSeat, recordedSeat, type Seat } from './seat';

const DEMO_SECONDS = 20;

/** One player with every device, beside the ghost of the run to beat. */
export function soloMatch<G extends ProfileTypes>(venue: Venue<G>, run: Save<G>): Match<G> {
  const { rival, recording } = run;
  const ghosts = rival && !isUnchecked(rival) ? [recordedSeat(venue.rules, rival, recording.ticks)] : [];
  return new Match(venue, [deviceSeat(new Run(venue.rules, run), ALL_DEVICES), ...ghosts]);
}

/** A run to show behind a menu. With no bot it stands still. */
export function backdropMatch<G extends ProfileTypes>(
  venue: Venue<G>,
  save: Save<G>,
  bot?: Bot<G>,
): Match<G> {
  const run = new Run(venue.rules, save);
  const seat = bot ? botSeat(run, bot) : stillSeat(run);
  return new Match({ ...venue, poll: undefined }, [seat]);
}

function stillSeat<G extends ProfileTypes>({ state, recording }: Run<G>): Seat<G> {
  return { state, recording, isPlaying: false, tick: () => undefined, send: () => false };
}

/** Lets a backdrop's bot play for a while, and for as long as it `isWanted`. */
export function playDemo<G extends ProfileTypes>(
  { rules }: Venue<G>,
  backdrop: Match<G>,
  isWanted: () => boolean,
): void {
  const lastTick = DEMO_SECONDS * (rules.time?.ticksPerSecond ?? 0);
  if (backdrop.isOver) return;
  backdrop.start(() => {
    if (backdrop.isOver || backdrop.scene.recording.ticks > lastTick || !isWanted()) backdrop.stop();
  });
}
