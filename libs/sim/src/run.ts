import type { Recording, Save } from './recording';
import type { Bot, Emit, Outcome, Rules, RuleTypes } from './rules';

/** One game from start to end. It is the only way the state changes, and it records as it goes. */
export class Run<G extends RuleTypes> {
  readonly rules: Rules<G>;
  readonly state: G['state'];
  readonly recording: Recording<G>;
  onEvent: Emit<G['event']> = () => undefined;

  constructor(rules: Rules<G>, save: Save<G>) {
    this.rules = rules;
    this.state = save.state;
    this.recording = save.recording;
  }

  static start<G extends RuleTypes>(rules: Rules<G>, seed: number, setup: G['setup']): Run<G> {
    const recording = { game: rules.id, version: rules.version, seed, setup, moves: [], ticks: 0 };
    return new Run(rules, { state: rules.start(seed, structuredClone(setup)), recording });
  }

  get outcome(): Outcome | undefined {
    return this.recording.result;
  }

  /** Shares its data with the run: store or clone it before the run goes on. */
  get save(): Save<G> {
    return { state: this.state, recording: this.recording };
  }

  apply(command: G['command']): boolean {
    if (this.outcome || !this.rules.apply(this.state, command, this.onEvent)) return false;
    this.recording.moves.push([this.recording.ticks, command]);
    this.noteOutcome();
    return true;
  }

  tick(): void {
    if (this.outcome || !this.rules.time) return;
    this.rules.time.tick(this.state, this.onEvent);
    this.recording.ticks++;
    this.noteOutcome();
  }

  private noteOutcome(): void {
    const outcome = this.rules.outcome(this.state);
    if (outcome) this.recording.result = outcome;
  }
}

/** Lets a bot play until the run ends, `stop` holds or the steps run out. A step is a command, then a tick. */
export function playWith<G extends RuleTypes>(
  run: Run<G>,
  bot: Bot<G>,
  steps: number,
  stop?: (state: G['state']) => boolean,
): Run<G> {
  for (let step = 0; step < steps && !run.outcome && !stop?.(run.state); step++) {
    const command = bot(run.state);
    if (command !== undefined) run.apply(command);
    run.tick();
  }
  return run;
}
