import { identityOf } from '@arcade/sim';
import { Figure, html, icon, render, stopAnimations, type Host, type SeatView } from '@arcade/shell';
import { isAchieved, type Mission } from '@arcade/snow-rider-rules/content/missions';
import { openMissions } from '@arcade/snow-rider-rules/progress';
import { scoreOf, type RideEvent, type State } from '@arcade/snow-rider-rules/state';
import { zoneAt } from '@arcade/snow-rider-rules/zones';
import type { SnowRider } from '../types';
import { commonParts, flash, GIFT_ICON, TICKS_BETWEEN_FIGURES, type Hud } from './hud-parts';

/** The score of an endless ride, and the words that flash by. */
export class EndlessHud implements Hud {
  private readonly host: Host<SnowRider>;
  private readonly root: HTMLElement;
  private readonly score: Figure;
  private readonly gifts: Figure;
  private readonly multiplier: Figure;
  private missions: Mission[];
  private farthest: number;
  private lastZ: number;
  private scoreDue = 0;

  constructor(
    host: Host<SnowRider>,
    root: HTMLElement,
    { state, recording }: SeatView<SnowRider>,
    farthest: number,
  ) {
    const { text, progress } = host;
    render(
      html`
        <p class="tally">
          ${icon(GIFT_ICON)}<span class="unseen">${text.gifts}</span><b translate="no" data-stat="gifts"></b>
        </p>
        <p class="multiplier" ?hidden=${state.mode === 'classic'}>
          <b translate="no" data-stat="multiplier"></b>
        </p>
        ${commonParts(text)}
      `,
      root,
    );
    stopAnimations(root);
    this.host = host;
    this.root = root;
    this.score = new Figure(root, 'score');
    this.gifts = new Figure(root, 'gifts');
    this.multiplier = new Figure(root, 'multiplier', (value) => `×${value}`);
    this.missions = openMissions(progress, identityOf(recording)).filter(
      (mission) => !isAchieved(mission, state),
    );
    this.farthest = recording.slowed ? 0 : farthest;
    this.lastZ = state.sled.z;
  }

  react(event: RideEvent): void {
    if (event.type === 'gift') flash(this.root, '.pop', `+${event.points}`, 600);
    else if (event.type === 'nearMiss') flash(this.root, '.pop', this.host.text.nearMiss, 600);
  }

  draw(state: State): void {
    if (state.crashed || state.ticks >= this.scoreDue) {
      this.score.set(scoreOf(state));
      this.scoreDue = state.ticks + TICKS_BETWEEN_FIGURES;
    }
    this.gifts.set(state.tally.gifts);
    this.multiplier.set(state.multiplier);
    if (state.sled.z - this.lastZ > 5) this.announce(state);
  }

  private announce(state: State): void {
    const { text, screen } = this.host;
    const { z } = state.sled;
    const done =
      screen === 'playing' ? this.missions.find((mission) => isAchieved(mission, state)) : undefined;
    if (done) {
      this.host.save();
      this.missions = this.missions.filter((mission) => mission !== done);
      flash(this.root, '.banner', `${text.missionDone}\n${text.goals[done.measure](done.goal)}`, 2600);
    } else if (screen === 'playing' && this.lastZ < this.farthest && this.farthest <= z) {
      this.host.save();
      flash(this.root, '.banner', text.farthest, 2200);
    } else if (zoneAt(z) !== zoneAt(this.lastZ)) flash(this.root, '.banner', text.zones[zoneAt(z)], 2200);
    this.lastZ = z;
  }
}
