import { animate } from '@arcade/shell';
import type { LabEvent } from '@arcade/escape-lab-rules/events';
import type { State } from '@arcade/escape-lab-rules/rules';

const SHAKE = { translate: ['0', '-9px', '7px', '-4px', '0'] };
const POP = { scale: [0.3, 1.25, 1] };

/** Motion that follows an event, and that the state alone would not show. The page already shows its outcome. */
export function flourish(lab: HTMLElement, event: LabEvent, state: State): void {
  const find = (selector: string): Element | null => lab.querySelector(selector);
  switch (event.type) {
    case 'wrong':
      return animate(find('[data-current]'), SHAKE, 300);
    case 'digit':
      return animate(find(`[data-digit="${event.digit}"]`), { scale: [0.9, 1] }, 160);
    case 'take':
      return animate(find(`.pocket [name="${event.tool}"]`), { ...POP, translate: ['0 -90px', '0 0'] }, 380);
    case 'solved':
      return animate(
        find(`.spot[name="${'solved' in state ? (state.solved.at(-1) ?? '') : ''}"]`),
        { scale: [1.7, 0.92, 1] },
        520,
      );
    case 'hint':
      return find('.told p:last-of-type')?.scrollIntoView({ block: 'nearest' });
    case 'turn':
      return spin(lab.querySelector(`[data-turns="${event.dial}"]`), event.steps);
    case 'plug':
      return slide(lab, event);
    default:
      return undefined;
  }
}

function spin(dial: SVGElement | null, steps: number): void {
  const angle = parseFloat(dial?.style.rotate ?? '0');
  const from = angle - steps * Number(dial?.dataset.step);
  animate(
    dial,
    { rotate: [`${from}deg`, `${angle}deg`] },
    { duration: 190, easing: 'cubic-bezier(.3, 1.4, .6, 1)' },
  );
}

/** Slots keep their elements, so each slides in from where its new cable was. */
function slide(lab: HTMLElement, { from, to }: { from: number; to: number }): void {
  lab.querySelectorAll('.cable').forEach((cable, slot) => {
    if (slot < Math.min(from, to) || slot > Math.max(from, to)) return;
    const rows = slot === to ? from - to : Math.sign(to - from);
    animate(cable, { translate: [`0 ${rows * 100}%`, '0 0'] }, { duration: 160, easing: 'ease-out' });
  });
}
