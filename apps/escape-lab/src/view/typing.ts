import { isChord, keyName } from '@arcade/input';
import type { Host } from '@arcade/shell';
import { SWITCH_NAMES } from '@arcade/escape-lab-rules/circuit';
import type { EscapeLab } from '../types';

/** A digit presses its key, and a letter flips its switch. */
export function listenToTyping(host: Host<EscapeLab>, signal: AbortSignal): void {
  addEventListener(
    'keydown',
    (event) => {
      if (host.screen !== 'playing' || !event.key || event.repeat || event.defaultPrevented || isChord(event))
        return;
      const key = keyName(event);
      const flip = SWITCH_NAMES.toLowerCase().split('').indexOf(key);
      // Enter does nothing to a checkbox, so there it submits, as in a form.
      if (key === 'enter' && event.target instanceof HTMLInputElement) host.send('validate');
      else if (flip >= 0) host.send({ flip });
      else if (/^\d$/.test(key) && host.send({ digit: Number(key) }))
        // Or Enter would press whichever key had the focus, instead of validating.
        host.stage.querySelector<HTMLElement>('[data-current]')?.focus({ preventScroll: true });
    },
    { signal },
  );
}
