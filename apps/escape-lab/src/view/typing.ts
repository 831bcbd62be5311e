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
      const digit = /^\d$/.test(key) ? Number(key) : undefined;
      // Or Enter would press whichever key had the focus, instead of validating.
      const settle = (isAccepted: boolean): void => {
        if (isAccepted)
          host.stage.querySelector<HTMLElement>('[data-current]')?.focus({ preventScroll: true });
      };
      // Space works a switch or a dial, and Enter submits, as in a form.
      if (key === 'enter' && event.target instanceof Element && event.target.matches('input, [data-dial]')) {
        event.preventDefault();
        host.send('validate');
      } else if (flip >= 0) settle(host.send({ flip }) && !(event.target instanceof HTMLInputElement));
      else if (digit !== undefined) settle(host.send({ digit }) || host.send({ unpick: digit }));
    },
    { signal },
  );
}
