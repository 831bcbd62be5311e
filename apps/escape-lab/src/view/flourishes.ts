import { animate } from '@arcade/shell';
import type { LabEvent } from '@arcade/escape-lab-rules/events';

const SHAKE = { translate: ['0', '-9px', '7px', '-4px', '0'] };

/** Motion that follows an event, and that the state alone would not show. */
export function flourish(lab: HTMLElement, event: LabEvent): void {
  if (event.type === 'wrong') animate(lab.querySelector('[data-current]'), SHAKE, 300);
  if (event.type === 'digit')
    animate(lab.querySelector(`[data-digit="${event.digit}"]`), { scale: [0.9, 1] }, 160);
  if (event.type !== 'plug') return;
  // Slots keep their elements, so each slides in from where its new cable was.
  const { from, to } = event;
  lab.querySelectorAll('.cable').forEach((cable, slot) => {
    if (slot < Math.min(from, to) || slot > Math.max(from, to)) return;
    const rows = slot === to ? from - to : Math.sign(to - from);
    animate(cable, { translate: [`0 ${rows * 100}%`, '0 0'] }, { duration: 160, easing: 'ease-out' });
  });
}
