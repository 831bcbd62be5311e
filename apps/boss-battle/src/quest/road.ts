import { deliberate, html, icon, nothing, svg, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { isTyrant } from '@arcade/boss-battle-rules/combat/foes';
import type { Saga } from '@arcade/boss-battle-rules/quest/state';
import { ROAD_ROWS, type Stop } from '@arcade/boss-battle-rules/saga/map';
import { lanesOpen, prizeAt } from '@arcade/boss-battle-rules/saga/saga';
import type { Text } from '../text/en';
import { FAMILY_GLYPHS, STOP_GLYPHS } from '../view/art/quest-glyphs';
import { choiceButton, choicePanel, describeBargain } from './choices';
import type { Desk } from './desk';
import { foeArt } from './foes';
import { foeName } from './words';

/** In percent of the map. The road climbs, and the tyrants stand side by side at its top. */
function placeOf(row: number, lane: number): [x: number, y: number] {
  return row < ROAD_ROWS ? [18 + 32 * lane, 94 - 11.6 * row] : [18 + 32 * (row - ROAD_ROWS), 8];
}

/** The whole road as a picture. The panel beside it has the same choices, for keys, pads and screen readers. */
export function roadMap({ host }: Desk, saga: Saga): TemplateResult {
  const { map, path } = saga;
  const open = lanesOpen(saga);
  // The lanes of each row that can still be reached.
  const reachable = map.reduce<number[][]>((rows, _, row) => {
    const onward = (rows[row - 1] ?? []).flatMap((lane) => map[row - 1]?.[lane]?.exits ?? []);
    return [...rows, row < path.length ? [item(path, row)] : row === path.length ? open : onward];
  }, []);
  const isOpen = (row: number, lane: number): boolean => reachable[row]?.includes(lane) ?? false;
  const stops = map.flatMap((row, depth) => row.map((stop, lane) => ({ stop, row: depth, lane })));
  return html`<div class="road" aria-hidden="true">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      ${stops.flatMap(({ stop, row, lane }) =>
        (row + 1 < map.length ? stop.exits : []).map(
          (exit) =>
            svg`<path class=${!isOpen(row, lane) || !isOpen(row + 1, exit) ? 'shut' : row + 1 < path.length ? 'trodden' : ''} d="M${placeOf(row, lane).join()}L${placeOf(row + 1, exit).join()}" />`,
        ),
      )}
    </svg>
    ${stops.map(({ stop, row, lane }) => {
      const [x, y] = placeOf(row, lane);
      const [leader] = stop.foes;
      const face =
        leader && isTyrant(leader)
          ? html`<span class="face ${leader}">${foeArt(leader)}</span>`
          : icon(STOP_GLYPHS[stop.kind]);
      const badge =
        leader && stop.kind !== 'tyrant'
          ? html`<i class=${stop.family}>${icon(FAMILY_GLYPHS[stop.family])}</i>`
          : nothing;
      const style = `left:${x}%;top:${y}%`;
      const status = !isOpen(row, lane)
        ? 'shut'
        : row < path.length
          ? 'trodden'
          : row === path.length
            ? 'next'
            : '';
      const go = (): boolean => host.send({ type: 'choose', option: lane });
      return html`<span class="stop ${stop.kind} ${status}" style=${style}>${face}${badge}</span>
        ${status === 'next' ? html`<button style=${style} tabindex="-1" ${deliberate()} @click=${go}></button>` : nothing}`;
    })}
  </div>`;
}

export function roadPanel(desk: Desk, saga: Saga): TemplateResult {
  const { text } = desk.host;
  const row = item(saga.map, saga.path.length);
  const [leader] = item(row, 0).foes;
  return choicePanel(
    leader && isTyrant(leader) ? text.bosses[leader].road : text.quest.chooseRoad,
    lanesOpen(saga).map((lane) => {
      const stop = item(row, lane);
      const { kind, foes, family } = stop;
      const names = foes.map((id) => foeName(id, text)).join(', ');
      const [name, effect] =
        kind === 'fight' || kind === 'elite' || kind === 'tyrant'
          ? [kind === 'elite' ? `${text.quest.elite} · ${names}` : names, prizeOf(saga, stop, text)]
          : text.quest.stops[kind];
      const aside = html`<span class="faces"
        >${foes.map((id) => html`<span class="face ${id}">${foeArt(id)}</span>`)}</span
      >`;
      return choiceButton(desk, lane, { hue: names && family, path: STOP_GLYPHS[kind], name, effect, aside });
    }),
  );
}

function prizeOf(saga: Saga, stop: Stop, text: Text): string {
  if (saga.path.length === saga.map.length - 1) return text.quest.lastStop;
  return [
    text.quest.relicOf(text.quest.families[stop.family], text.quest.themes[stop.family]),
    describeBargain(saga, prizeAt(saga, stop), text),
  ]
    .filter(Boolean)
    .join(' · ');
}
