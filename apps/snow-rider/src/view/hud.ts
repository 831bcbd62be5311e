import { identityOf } from '@arcade/sim';
import {
  Figure,
  html,
  icon,
  part,
  popUp,
  render,
  stopAnimations,
  type Host,
  type Scene,
} from '@arcade/shell';
import { isAchieved, type Mission } from '@arcade/snow-rider-rules/content/missions';
import { openMissions } from '@arcade/snow-rider-rules/progress';
import { scoreOf, type RideEvent, type State } from '@arcade/snow-rider-rules/state';
import { zoneAt } from '@arcade/snow-rider-rules/zones';
import type { SnowRider } from '../types';

const GIFT_ICON = 'M4 9h16v4H4zM6 13v7h12v-7M12 9v11M12 9C5 9 8 1 12 9c4-8 7 0 0 0';

const TICKS_BETWEEN_SCORES = 7;
const RISE = {
  opacity: [0, 1, 1, 0],
  offset: [0, 0.08, 0.75, 1],
  translate: ['0 10px', '0 0', '0 -12px', '0 -18px'],
};

/** The score, the jump button and the words that flash by. */
export class Hud {
  private readonly host: Host<SnowRider>;
  private readonly root: HTMLElement;
  private readonly score: Figure;
  private readonly gifts: Figure;
  private readonly multiplier: Figure;
  private missions: Mission[];
  private farthest: number;
  private lastZ: number;
  private scoreDue = 0;

  constructor(host: Host<SnowRider>, root: HTMLElement, { state, recording }: Scene<SnowRider>) {
    const { text, progress } = host;
    render(
      html`
        <p class="score"><b translate="no" data-stat="score"></b></p>
        <p class="tally">
          ${icon(GIFT_ICON)}<span class="unseen">${text.gifts}</span><b translate="no" data-stat="gifts"></b>
        </p>
        <p class="multiplier" ?hidden=${state.mode === 'classic'}>
          <b translate="no" data-stat="multiplier"></b>
        </p>
        <p class="banner"></p>
        <p class="pop"></p>
        <div class="briefing"></div>
        <button class="jump" tabindex="-1" data-action="jump">
          ${icon('M5 13l7-7 7 7M5 19l7-7 7 7')}${text.actions.jump}
        </button>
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
    this.farthest = recording.slowed ? 0 : progress.farthest[state.mode];
    this.lastZ = state.sled.z;
  }

  react(event: RideEvent): void {
    if (event.type === 'gift') this.flash('.pop', `+${event.points}`, 600);
    else if (event.type === 'nearMiss') this.flash('.pop', this.host.text.nearMiss, 600);
  }

  draw(state: State): void {
    // Laying out new text costs as much as drawing the valley, and nobody reads thirty numbers a second.
    if (state.crashed || state.ticks >= this.scoreDue) {
      this.score.set(scoreOf(state));
      this.scoreDue = state.ticks + TICKS_BETWEEN_SCORES;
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
      this.flash('.banner', `${text.missionDone}\n${text.goals[done.measure](done.goal)}`, 2600);
    } else if (screen === 'playing' && this.lastZ < this.farthest && this.farthest <= z) {
      this.host.save();
      this.flash('.banner', text.farthest, 2200);
    } else if (zoneAt(z) !== zoneAt(this.lastZ)) this.flash('.banner', text.zones[zoneAt(z)], 2200);
    this.lastZ = z;
  }

  private flash(selector: string, words: string, duration: number): void {
    popUp(part(this.root, selector, HTMLElement), words, RISE, duration);
  }
}
