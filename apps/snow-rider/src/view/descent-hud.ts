import { Figure, html, icon, part, render, stopAnimations, type Host, type SeatView } from '@arcade/shell';
import { formatDecimal, formatTime, item } from '@arcade/sim';
import type { Descent } from '@arcade/snow-rider-rules/descent/descent';
import { strengthAt } from '@arcade/snow-rider-rules/descent/features';
import { layoutOf, type Layout } from '@arcade/snow-rider-rules/descent/layout';
import { isAloft } from '@arcade/snow-rider-rules/descent/ride';
import { standingOf } from '@arcade/snow-rider-rules/descent/standing';
import { airTicksLeft, specOf } from '@arcade/snow-rider-rules/descent/tricks';
import { AVALANCHE, SECRETS, TRICKS } from '@arcade/snow-rider-rules/descent/tuning';
import type { RideEvent, State } from '@arcade/snow-rider-rules/state';
import { FLIGHTS, TICKS_PER_SECOND } from '@arcade/snow-rider-rules/tuning';
import { MEDAL_ICONS } from '../menus/medal';
import type { SnowRider } from '../types';
import { commonParts, flash, TICKS_BETWEEN_FIGURES, type Hud } from './hud-parts';
import type { Member } from './pack';

/** The clock of a descent, how the race stands, and what there is still time for in the air. */
export class DescentHud implements Hud {
  private readonly host: Host<SnowRider>;
  private readonly root: HTMLElement;
  private readonly others: readonly Member[];
  private readonly layout: Layout;
  private readonly figures: Record<
    'score' | 'tricks' | 'secrets' | 'position' | 'gap' | 'air' | 'alert',
    Figure
  >;
  private readonly air: HTMLElement;
  private figuresDue = 0;

  constructor(
    host: Host<SnowRider>,
    root: HTMLElement,
    { state }: SeatView<SnowRider>,
    others: readonly Member[],
  ) {
    const { text, language } = host;
    const figure = (name: string): unknown => html`<b translate="no" data-stat=${name}></b>`;
    render(
      html`<i class="whiteout"></i>
        <p class="tally">
          ${icon(MEDAL_ICONS.secrets)}<span class="unseen">${text.medals.secrets}</span>${figure('secrets')}
        </p>
        <p class="tally second">
          ${icon(MEDAL_ICONS.tricks)}<span class="unseen">${text.medals.tricks}</span>${figure('tricks')}
        </p>
        <p class="standing" ?hidden=${others.length === 0}>
          <span class="unseen">${text.position}</span>${figure('position')} ${figure('gap')}
        </p>
        <i class="way"><i></i></i>
        <p class="alert">${figure('alert')}</p>
        <p class="air" hidden>${figure('air')}<i></i></p>
        ${commonParts(text)}`,
      root,
    );
    stopAnimations(root);
    this.host = host;
    this.root = root;
    this.others = others;
    this.layout = layoutOf(state.descent?.course ?? 0, state.seed);
    this.air = part(root, '.air', HTMLElement);
    this.figures = {
      score: new Figure(root, 'score', (time) => formatTime(time, language, 1).replace(/^0/, '')),
      tricks: new Figure(root, 'tricks'),
      secrets: new Figure(root, 'secrets', (count) => `${count}/${SECRETS}`),
      position: new Figure(root, 'position', (position) => `${position}/${others.length + 1}`),
      gap: new Figure(
        root,
        'gap',
        (tenths) => `${tenths < 0 ? '−' : '+'}${formatDecimal(Math.abs(tenths) / 10, language, 1)}`,
      ),
      air: new Figure(root, 'air', (index) => item(text.airAdvice, index)),
      alert: new Figure(root, 'alert', (index) => item(text.alerts, index)),
    };
  }

  react(event: RideEvent): void {
    const {
      root,
      host: { text },
    } = this;
    if (event.type === 'stunt') flash(root, '.pop', `${text.stunt(event.tricks)}\n+${event.points}`, 1100);
    else if (event.type === 'wipeOut') flash(root, '.pop', text.mishaps[event.mishap], 1100);
    else if (event.type === 'power') flash(root, '.banner', text.powers[event.kind], 1500);
    else if (event.type === 'secret')
      flash(root, '.banner', `${text.secretFound} ${event.count}/${SECRETS}`, 1500);
    else if (event.type === 'shielded' || event.type === 'outrun' || event.type === 'finish')
      flash(root, '.banner', text[event.type], 1500);
    if (event.type === 'finish') this.figuresDue = 0;
  }

  draw(state: State): void {
    const { sled, descent, ticks } = state;
    if (!descent) return;
    if (this.air.hidden === isAloft(sled)) this.air.hidden = !isAloft(sled);
    if (isAloft(sled)) this.drawAir(state, descent);
    if (ticks < this.figuresDue) return;
    // On the same ticks for every seat, so that two clocks agree.
    this.figuresDue = ticks + TICKS_BETWEEN_FIGURES - (ticks % TICKS_BETWEEN_FIGURES);
    const { figures, root, layout } = this;
    const wind = Math.sign(strengthAt(layout.features, 'wind', sled.z));
    const nearness =
      descent.avalancheZ === null ? 0 : 1.3 - (sled.z - descent.avalancheZ) / AVALANCHE.mostBehind;
    figures.score.set(descent.time ?? (ticks * 1000) / TICKS_PER_SECOND);
    figures.tricks.set(descent.trickPoints);
    figures.secrets.set(descent.secrets);
    figures.alert.set(nearness > 0 ? 3 : wind === 0 ? 0 : wind < 0 ? 1 : 2);
    const whiteout = part(root, '.whiteout', HTMLElement);
    whiteout.classList.toggle('rolling', nearness > 0);
    whiteout.style.translate = `0 ${Math.round(nearness * -45)}%`;
    part(root, '.way i', HTMLElement).style.scale = `${Math.min(1, sled.z / layout.length).toFixed(2)} 1`;
    if (this.others.length > 0) this.drawStanding(state);
  }

  private drawStanding(state: State): void {
    const rivals = this.others.map(({ seat }) => ({
      state: seat.state,
      finalTime: seat.recording.result?.score,
    }));
    const { position, gap } = standingOf(state, rivals);
    this.figures.position.set(position);
    this.figures.gap.set(Math.round(gap * 10));
  }

  private drawAir({ sled }: State, { trickTicksLeft, nextTrick }: Descent): void {
    const spare = airTicksLeft(sled) - trickTicksLeft - (nextTrick ? specOf(nextTrick).ticks : 0);
    // A press takes a moment to make, so the advice runs a little ahead of the rules.
    const fits = [TRICKS.spin, TRICKS.flip].filter(({ ticks }) => spare > ticks + 6).length;
    const whole = sled.flight === 'none' ? 1 : FLIGHTS[sled.flight].ticks;
    this.figures.air.set(fits);
    part(this.air, 'i', HTMLElement).style.scale = `${Math.max(0, spare / whole).toFixed(2)} 1`;
  }
}
