import type { Cancel } from '@arcade/loop';
import type { Profile, ProfileTypes } from '@arcade/profile';
import type { FlowGame } from './flow-game';
import type { Keeper } from './keeper';
import type { Step, Venue } from './match';
import { playDemo } from './matches';
import type { Attempt, Situation } from './state';

const COUNTDOWN_STEP_MS = 500;

export interface ActivityParts<G extends ProfileTypes> {
  game: FlowGame<G>;
  profile: Profile<G>;
  venue: Venue<G>;
  keeper: Keeper<G>;
  go: (next: Situation<G>) => void;
  send: (command: G['command'], seat: number) => boolean;
  /** False if the flow has left the attempt, to follow another tab. */
  isFresh: (attempt: Attempt<G>) => boolean;
}

/** What goes on by itself in a situation: its loop or timer, and the saves and transitions that follow. */
export class Activity<G extends ProfileTypes> {
  private readonly parts: ActivityParts<G>;
  private situation: Situation<G> | undefined;
  private stop: Cancel | undefined;

  constructor(parts: ActivityParts<G>) {
    this.parts = parts;
  }

  /** Ends the last situation's activity first, so that two never run together. */
  follow(situation: Situation<G>): void {
    this.stop?.();
    this.situation = situation;
    this.stop = this.start(situation);
    if (situation.name === 'playing') this.sendAutomaticCommand(situation);
  }

  private start(situation: Situation<G>): Cancel | undefined {
    const { game, profile, venue, keeper, go, isFresh } = this.parts;
    switch (situation.name) {
      case 'title':
        if (situation.backdrop) playDemo(venue, situation.backdrop, () => game.demoBot?.() !== undefined);
        return () => situation.backdrop?.stop();
      case 'countdown': {
        const { attempt, left } = situation;
        return venue.clock.after(COUNTDOWN_STEP_MS, () => {
          if (isFresh(attempt))
            go(left > 1 ? { ...situation, left: left - 1 } : { name: 'playing', attempt });
        });
      }
      case 'playing': {
        const { match, run } = situation.attempt;
        match.start((step) => this.afterStep(situation, step), profile.settings.current.speed / 100);
        keeper.save(run);
        return () => match.stop();
      }
      case 'ending': {
        const { match } = situation.attempt;
        const showResult = (): void => {
          if (this.situation === situation) go({ ...situation, name: 'over' });
        };
        const showResultOnceSeen = (): void => {
          if (match.isOver) void venue.stage.settled().then(showResult);
        };
        showResultOnceSeen();
        match.start(showResultOnceSeen);
        return () => match.stop();
      }
      case 'replay':
        situation.player.setPlaying(true);
        return () => situation.player.setPlaying(false);
      default:
        return undefined;
    }
  }

  private afterStep(situation: Situation<G> & { attempt: Attempt<G> }, step: Step): void {
    const { game, profile, keeper, isFresh } = this.parts;
    const { attempt } = situation;
    if (attempt.match.isOver || profile.rulebook.isDecided?.(attempt.run.state)) return this.end(attempt);
    if (!keeper.isSaveDue(step) || !isFresh(attempt)) return;
    keeper.save(attempt.run);
    if (step === 'command' && game.pace !== 'frames') this.sendAutomaticCommand(situation);
  }

  /** The score is stored at once. The result screen waits for the last animation. */
  private end(attempt: Attempt<G>): void {
    const { game, profile, go, isFresh } = this.parts;
    // A copy that is behind must not end the run for the one that is ahead.
    const standing = isFresh(attempt) ? profile.finish(attempt.run, game.anonymous()) : undefined;
    if (standing) go({ name: 'ending', attempt, standing });
  }

  /** One that comes too late, as after a pause, is asked for again on resuming. */
  private sendAutomaticCommand(situation: Situation<G> & { attempt: Attempt<G> }): void {
    situation.attempt.match.seats.forEach((played, seat) => {
      const send = (command: G['command']): boolean =>
        this.situation === situation && this.parts.send(command, seat);
      const command = played.devices && this.parts.game.automaticCommand?.(played.state);
      if (command instanceof Promise) void command.then(send);
      else if (command !== undefined) send(command);
    });
  }
}
