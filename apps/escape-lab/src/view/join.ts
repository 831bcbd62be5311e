import { html, primary, type Host, type OwnPage } from '@arcade/shell';
import { signal } from '@preact/signals-core';
import { readRoomCode, type Meeting } from '@arcade/escape-lab-rules/codes';
import type { EscapeLab } from '../types';

const typed = signal('');
const fault = signal<'incomplete' | 'mistyped' | undefined>(undefined);

/** A mistake shows as soon as the seventh digit is in. */
export function joinPage(host: Host<EscapeLab>, onJoin: (meeting: Meeting) => void): OwnPage {
  const { duo } = host.text.chapter;
  const onInput = ({ target }: Event): void => {
    typed.value = (target as HTMLInputElement).value;
    fault.value = readRoomCode(typed.value) === 'mistyped' ? 'mistyped' : undefined;
  };
  const join = (): void => {
    const meeting = readRoomCode(typed.value);
    if (typeof meeting === 'string') fault.value = meeting;
    else {
      typed.value = '';
      onJoin(meeting);
    }
  };
  const content = html`<p>${duo.joinAbout}</p>
    <input
      type="text"
      class="room-code"
      inputmode="numeric"
      autocomplete="off"
      maxlength="400"
      placeholder="000 00 00"
      aria-label=${duo.code}
      aria-describedby="code-fault"
      aria-invalid=${fault.value !== undefined}
      .value=${typed.value}
      @input=${onInput}
    />
    <p id="code-fault" class="bad" role="status">${fault.value && duo[fault.value]}</p>
    ${primary(duo.enter, join, 'join')}`;
  // A page with no name has no button on the title.
  return { name: host.mode === 'duo' ? duo.join : '', content };
}
