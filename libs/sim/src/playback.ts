import type { Recording } from './recording';
import { Refusal } from './refusal';
import type { Emit, Outcome, Rules, RuleTypes } from './rules';

/** A seek replays the steps since the last snapshot. */
const FEWEST_STEPS_BETWEEN_SNAPSHOTS = { timed: 1200, turnBased: 4 };
/** A longer recording spaces its snapshots further apart, so that its length does not decide the memory used. */
const MOST_SNAPSHOTS = 200;

interface Position<State> {
  state: State;
  step: number;
  nextMove: number;
}

/** Plays a recording from its seed. A step is a tick, or a move in a turn-based game. */
export class Playback<G extends RuleTypes> {
  readonly recording: Recording<G>;
  readonly length: number;
  onEvent: Emit<G['event']> = ignore;
  private readonly rules: Rules<G>;
  private readonly spacing: number;
  private readonly snapshots: Position<G['state']>[];
  private position: Position<G['state']>;

  constructor(rules: Rules<G>, recording: Recording<G>) {
    this.rules = rules;
    this.recording = recording;
    // A timed run has one more step than ticks, for the moves that follow the last tick.
    this.length = rules.time ? recording.ticks + 1 : recording.moves.length;
    this.spacing = Math.max(
      FEWEST_STEPS_BETWEEN_SNAPSHOTS[rules.time ? 'timed' : 'turnBased'],
      Math.ceil(this.length / MOST_SNAPSHOTS),
    );
    this.position = {
      state: rules.start(recording.seed, structuredClone(recording.setup)),
      step: 0,
      nextMove: 0,
    };
    this.snapshots = [structuredClone(this.position)];
  }

  /** A seek replaces it, so read it anew each time. */
  get state(): G['state'] {
    return this.position.state;
  }

  get step(): number {
    return this.position.step;
  }

  get ended(): boolean {
    return this.step >= this.length;
  }

  /** Computed from the moves. What the recording claims is not used. */
  get outcome(): Outcome | undefined {
    return this.rules.outcome(this.state);
  }

  /** Throws a `Refusal` on a move or a tick that no real run could hold. */
  advance(emit = this.onEvent): void {
    if (this.ended) return;
    const { rules, position, recording } = this;
    if (!rules.time) this.applyNextMove(emit);
    else {
      while (recording.moves[position.nextMove]?.[0] === position.step) this.applyNextMove(emit);
      if (position.step < recording.ticks) {
        if (this.outcome) throw new Refusal('damaged');
        rules.time.tick(position.state, emit);
      }
    }
    position.step++;
    if (position.step === this.snapshots.length * this.spacing)
      this.snapshots.push(structuredClone(position));
  }

  /** Emits nothing on the way. */
  seek(step: number): void {
    const snapshot = this.snapshots.findLast((each) => each.step <= step);
    if (snapshot && (step < this.step || snapshot.step > this.step))
      this.position = structuredClone(snapshot);
    while (this.step < step && !this.ended) this.advance(ignore);
  }

  private applyNextMove(emit: Emit<G['event']>): void {
    const move = this.recording.moves[this.position.nextMove++];
    if (!move || this.outcome || !this.rules.apply(this.state, move[1], emit)) throw new Refusal('damaged');
  }
}

/** A playback at its end. */
export function replay<G extends RuleTypes>(rules: Rules<G>, recording: Recording<G>): Playback<G> {
  const playback = new Playback(rules, recording);
  playback.seek(playback.length);
  return playback;
}

function ignore(): void {
  // Nobody is watching.
}
