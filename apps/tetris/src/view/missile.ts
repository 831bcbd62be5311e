import { animate } from '@arcade/shell';

const FLIGHT_MS = 420;

/** Throws an attack from one well to the other. Its size tells its rows. */
export function launchMissile(stage: HTMLElement, from: Element, to: Element, rows: number): void {
  const origin = stage.getBoundingClientRect();
  const pointOf = (well: Element, down: number): [number, number] => {
    const { left, top, width, height } = well.getBoundingClientRect();
    return [left + width / 2 - origin.left, top + height * down - origin.top];
  };
  const [[x0, y0], [x1, y1]] = [pointOf(from, 0.6), pointOf(to, 0.7)];
  const missile = stage.appendChild(document.createElement('i'));
  missile.className = 'missile';
  missile.style.setProperty('--rows', String(Math.min(rows, 10)));
  const arc = [0, 0.25, 0.5, 0.75, 1].map(
    (share) => `${x0 + (x1 - x0) * share}px ${y0 + (y1 - y0) * share - share * (1 - share) * 280}px`,
  );
  animate(
    missile,
    {
      translate: arc,
      rotate: ['0deg', '270deg'],
      scale: [0.5, 1, 1, 1, 1.3],
      visibility: ['visible', 'visible'],
    },
    FLIGHT_MS,
  );
  setTimeout(() => missile.remove(), FLIGHT_MS);
}
