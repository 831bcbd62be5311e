import type { Flow } from '@arcade/flow';
import { DROPPED_KEPT, type Profile, type SavedRun } from '@arcade/profile';
import { formatClock, identityOf } from '@arcade/sim';
import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Game, GameTypes } from '../game';
import { dotted, type Words } from '../words';
import { button, tool } from './fields';
import { ICONS } from './icons';

interface SummaryParts<G extends GameTypes> {
  game: Pick<Game<G>, 'summary' | 'rulebook'>;
  words: Words<G>;
}

export interface SavesParts<G extends GameTypes> extends SummaryParts<G> {
  flow: Pick<Flow<G>, 'restore' | 'deleteRun' | 'undeleteRun'>;
  profile: Pick<Profile<G>, 'savedRuns'>;
}

/** What kind of run it is, and how far it has got. */
export function summaryOf<G extends GameTypes>(
  { game, words }: SummaryParts<G>,
  { state, recording, rival }: SavedRun<G>,
): string {
  const text = words.shell;
  const { time } = game.rulebook.rules;
  return dotted(
    recording.day === undefined
      ? rival !== undefined && text.challengeFrom(rival || undefined)
      : `${text.pages.daily}, ${words.date(`${recording.day}T12:00`)}`,
    recording.day !== undefined && rival,
    recording.practice && text.practice,
    game.summary(state, words.game),
    time && formatClock(recording.ticks / time.ticksPerSecond),
  );
}

export function savesPage<G extends GameTypes>(
  parts: SavesParts<G>,
  { deleted }: { deleted?: unknown },
): TemplateResult {
  const { flow, profile, words } = parts;
  const text = words.shell;
  const runs = profile.savedRuns();
  const item = (run: SavedRun<G>): TemplateResult => {
    const name = dotted(
      words.modeName(run.recording.setup.mode),
      !run.isUndated && words.date(run.savedAt, { hour: 'numeric', minute: '2-digit' }),
    );
    return html`<li>
      <button class="button" name="restore" @click=${() => flow.restore(run)}>
        <b>${name}</b><small>${summaryOf(parts, run)}</small>
      </button>
      ${tool(text.deleteRun(name), ICONS.bin, () => flow.deleteRun(run), 'delete')}
    </li>`;
  };
  const list = (some: SavedRun<G>[]): unknown =>
    some.length > 0
      ? html`<ul class="saves">
          ${repeat(some, ({ recording }) => identityOf(recording), item)}
        </ul>`
      : nothing;
  const dropped = runs.filter(({ isDropped }) => isDropped);
  return html`
    ${runs.length === 0 ? html`<p class="soft">${text.noSaves}</p>` : nothing}
    ${list(runs.filter(({ isDropped }) => !isDropped))}
    ${dropped.length > 0 ? html`<p class="soft">${text.droppedAbout(DROPPED_KEPT)}</p>` : nothing}
    ${list(dropped)}
    ${deleted ? button(text.undelete, () => flow.undeleteRun(), ICONS.undo, 'undelete') : nothing}
  `;
}
