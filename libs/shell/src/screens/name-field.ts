import type { Flow } from '@arcade/flow';
import type { Profile } from '@arcade/profile';
import { batch } from '@preact/signals-core';
import { html, noChange, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { GameTypes } from '../game';
import type { Words } from '../words';

export interface NameParts<G extends GameTypes> {
  flow: Pick<Flow<G>, 'state' | 'board'>;
  profile: Pick<Profile<G>, 'name' | 'settings' | 'rename'>;
  words: Words<G>;
}

/** At a result, it also renames the score that was just made. */
export function nameField<G extends GameTypes>({ flow, profile, words }: NameParts<G>): TemplateResult {
  const { anonymous } = words.game;
  const setName = (name: string): void => {
    profile.settings.change({ name });
    const row = flow.state.name === 'over' ? flow.state.standing.row : undefined;
    if (row) profile.rename(flow.board, row, profile.name || anonymous);
  };
  const { name } = profile;
  // What is being typed is tidied only once the field is left.
  const isBeingTyped = document.activeElement?.matches('[name=player]');
  return html`<label class="field name">
    <span>${words.shell.yourName}</span>
    <input
      type="text"
      name="player"
      autocomplete="nickname"
      spellcheck="false"
      enterkeyhint="done"
      maxlength="200"
      placeholder=${anonymous}
      .value=${isBeingTyped ? noChange : live(name)}
      @input=${(event: Event) => batch(() => setName((event.target as HTMLInputElement).value))}
      @blur=${(event: Event) => ((event.target as HTMLInputElement).value = profile.name)}
    />
  </label>`;
}
