import { replay } from './playback';
import type { Recording, Save } from './recording';
import { modeOf, type Mode, type Referee, type Rulebook, type RulebookTypes } from './rulebook';
import type { Rules, RuleTypes } from './rules';
import { Run } from './run';

/** Starts the run of each seat of a mode. */
export function startSeats<G extends RulebookTypes>(
  rulebook: Rulebook<G>,
  seed: number,
  setup: G['setup'],
): Save<G> {
  const others = modeOf(rulebook, setup.mode).match?.seats.map(({ setupFrom }) => setupFrom(setup)) ?? [];
  const start = (own: G['setup']): Save<G> => Run.start(rulebook.rules, seed, own).save;
  return joinSeats(start(setup), others.map(start));
}

/** How many people a mode seats at one device. */
export function peopleIn<G extends RulebookTypes>(
  { match, peopleInRun }: Mode<G>,
  setup: G['setup'],
): number {
  return peopleInRun?.(setup) ?? 1 + (match?.seats.filter(({ player }) => player === 'person').length ?? 0);
}

/** One save for a whole match. It shares its data with the saves of the seats. */
export function joinSeats<G extends RuleTypes>(first: Save<G>, others: readonly Save<G>[]): Save<G> {
  if (others.length === 0) return first;
  first.recording.others = others.map(({ recording }) => recording);
  return { ...first, otherStates: others.map(({ state }) => state) };
}

export function otherSeatsOf<G extends RuleTypes>({ recording, otherStates = [] }: Save<G>): Save<G>[] {
  return (recording.others ?? [])
    .slice(0, otherStates.length)
    .map((other, index) => ({ state: otherStates[index], recording: other }));
}

/** Gives each run all that it is owed. Call it after each command, and after all the runs have ticked. */
export function arbitrate<G extends RuleTypes>(referee: Referee<G>, runs: readonly Run<G>[]): void {
  for (const run of runs) {
    const others = runs.filter((other) => other !== run).map(({ state }) => state);
    let command = referee(run.state, others);
    while (command !== undefined && run.apply(command)) command = referee(run.state, others);
  }
}

/** A moment of a match: after some ticks, and after a number of one seat's moves. */
export interface Moment {
  ticks: number;
  seat: number;
  moves: number;
}

/** The match as it stood at a moment, ready to be played on. */
export function rewind<G extends RuleTypes>(rules: Rules<G>, played: Recording<G>, moment: Moment): Save<G> {
  const { ticks } = moment;
  const cut = ({ game, version, seed, setup, moves, slowed }: Recording<G>, seat: number): Save<G> => {
    const kept = seat === moment.seat ? moves.slice(0, moment.moves) : moves.filter(([at]) => at < ticks);
    const recording = { game, version, seed, setup, moves: kept, ticks, ...(slowed && { slowed }) };
    return { state: replay(rules, recording).state, recording };
  };
  return joinSeats(cut(played, 0), played.others?.map((other, index) => cut(other, index + 1)) ?? []);
}
