import { html, nothing, render, type TemplateResult } from 'lit-html';
import type { GameTypes, Screen } from '../game';
import type { Shell } from '../shell';
import { hint } from './hint';
import { scoreText } from './scores';

const LESSON_MS = 10_000;

/** What sets a daily run or a challenge apart from any other. */
export function stakes<G extends GameTypes>(shell: Shell<G>): TemplateResult | undefined {
  const { play } = shell.director;
  const { text } = shell.profile;
  const target = play?.rival?.result?.score;
  const words = [
    play?.run.recording.day && text.daily,
    target !== undefined && text.toBeat(scoreText(shell, target)),
  ]
    .filter(Boolean)
    .join(' · ');
  return words ? html`<p class="stakes">${words}</p>` : undefined;
}

/** The words shown in play. The view gives them a place, since only it knows where they hide nothing. */
export class Briefing<G extends GameTypes> {
  private readonly shell: Shell<G>;
  private isTeaching = false;

  constructor(shell: Shell<G>) {
    this.shell = shell;
  }

  enter(screen: Screen): void {
    const { settings } = this.shell.profile;
    this.isTeaching = screen === 'playing' && !settings.current.hasPlayed;
    if (!this.isTeaching) return;
    settings.change({ hasPlayed: true });
    setTimeout(() => {
      this.isTeaching = false;
      this.render();
    }, LESSON_MS);
  }

  render(): void {
    const { shell } = this;
    const place = shell.host.stage.querySelector<HTMLElement>('.briefing');
    const lines = shell.director.screen === 'playing' && [
      stakes(shell),
      this.isTeaching ? hint(shell) : nothing,
    ];
    if (place) render(lines || nothing, place);
  }
}
