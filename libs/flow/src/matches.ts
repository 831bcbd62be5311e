import type { Profile, ProfileTypes } from '@arcade/profile';
import { modeOf, otherSeatsOf, peopleIn, Run, type Bot, type Save } from '@arcade/sim';
import type { FlowGame } from './flow-game';
import { ghostsFor } from './ghosts';
import { Match, type Venue } from './match';
import { botSeat, deviceSeat, guestSeat, recordedSeat, type Seat } from './seat';

const DEMO_SECONDS = 20;

/** The seats of a run's mode, beside its ghosts. The people among them share this device. */
export function matchOf<G extends ProfileTypes>(
  venue: Venue<G>,
  run: Save<G>,
  profile: Profile<G>,
  { createOpponent, pacersFor }: FlowGame<G>,
): Match<G> {
  const { rules } = venue;
  const { setup, ticks } = run.recording;
  const mode = modeOf(profile.rulebook, setup.mode);
  const { match } = mode;
  const people = peopleIn(mode, setup);
  let place = 0;
  const others = otherSeatsOf(run).map((other, index) =>
    createOpponent && match?.seats[index]?.player === 'bot'
      ? botSeat(new Run(rules, other), createOpponent(other.recording.setup))
      : deviceSeat(new Run(rules, other), { place: ++place, people }),
  );
  const ghosts = [...ghostsFor(profile, run), ...(pacersFor?.(run.recording) ?? [])].map((ghost) =>
    recordedSeat(rules, ghost, ticks),
  );
  const first = deviceSeat(new Run(rules, run), { place: 0, people });
  const guests = Array.from({ length: people - 1 - place }, () =>
    guestSeat(first, { place: ++place, people }),
  );
  return new Match(venue, [first, ...others, ...guests, ...ghosts], match?.referee);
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
