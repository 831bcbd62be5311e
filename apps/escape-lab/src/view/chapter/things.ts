import { html, nothing, type TemplateResult } from '@arcade/shell';
import { cardsHere, isFound, type Chapter } from '@arcade/escape-lab-rules/chapter-state';
import { range } from '@arcade/escape-lab-rules/content/compose';
import type { Card } from '@arcade/escape-lab-rules/content/plan';
import { FURNITURE, PATCHES, TOOL_FOR, type Prop } from '@arcade/escape-lab-rules/content/sites';
import type { Context } from '../context';
import { cardName, cardWords, sumPicture, sumsHere } from './cards';
import { toolSprite } from './pocket';
import { propSprite } from './scene';

const PATCH_COLUMNS = 3;

/** A thing at arm's length: to open, to take from, or to sweep with the lamp. */
export function thing(context: Context, state: Chapter, prop: Prop): TemplateResult {
  const { text, send } = context;
  const { chapter } = text;
  const isOpened = state.opened.includes(prop);
  if (isOpened && prop === FURNITURE[state.plan.site].wall) return inkedWall(context, state, prop);
  const lying = state.plan.tools.filter(
    ({ tool, at }) => isOpened && at === prop && !state.taken.includes(tool),
  );
  const hasPapers = isOpened && cardsHere(state).some(({ at }) => at === prop);
  return html`<div class="bench">
    ${propSprite(prop, isOpened)}
    ${
      isOpened || TOOL_FOR[prop]
        ? nothing
        : html`<button class="handle" name="open" @click=${() => send('open')}>
            <span>${chapter.open}</span>
          </button>`
    }
    ${hasPapers ? html`<svg class="sprite papers" viewBox="-24 -24 48 48" aria-hidden="true"><use href="#papers" /></svg>` : nothing}
    ${lying.map(
      ({ tool }) =>
        html`<button
          class="loot"
          name="take"
          aria-label=${chapter.take(chapter.tools[tool])}
          @click=${() => send({ take: tool })}
        >
          ${toolSprite(tool)}<span>${chapter.tools[tool]}</span>
        </button>`,
    )}
  </div>`;
}

/** The beam follows a pointer freely, and the focus from patch to patch. What it has read stays faintly there. */
function inkedWall(context: Context, state: Chapter, prop: Prop): TemplateResult {
  const { text, send } = context;
  const cardAt = (patch: number): Card | undefined => cardsHere(state).find((card) => card.patch === patch);
  const aim = (wall: HTMLElement | null, x: number, y: number): void => {
    wall?.style.setProperty('--x', `${x * 100}%`);
    wall?.style.setProperty('--y', `${y * 100}%`);
    if (x >= 0 && x < 1 && y >= 0 && y < 1)
      send({
        beam: Math.floor((y * PATCHES) / PATCH_COLUMNS) * PATCH_COLUMNS + Math.floor(x * PATCH_COLUMNS),
      });
  };
  const follow = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
    const wall = currentTarget as HTMLElement;
    const { x, y, width, height } = wall.getBoundingClientRect();
    aim(wall, (clientX - x) / width, (clientY - y) / height);
  };

  const writing = (patch: number): TemplateResult => {
    const card = cardAt(patch);
    const sum = card?.station === 'core' ? sumsHere(state)[card.index] : undefined;
    return html`<p class=${card && isFound(state, card) ? 'read' : ''}>
      ${card ? html`<small>${cardName(text, card)}</small>${sum ? sumPicture(sum) : html`<i class="scrawl"></i>`}` : nothing}
    </p>`;
  };

  const button = (patch: number): TemplateResult => {
    const card = cardAt(patch);
    const centre = ({ target }: Event): void =>
      aim(
        (target as Element).closest('.inked'),
        ((patch % PATCH_COLUMNS) + 0.5) / PATCH_COLUMNS,
        ((Math.floor(patch / PATCH_COLUMNS) + 0.5) * PATCH_COLUMNS) / PATCHES,
      );
    const read = card && isFound(state, card) ? `, ${cardWords(text, state, card)}` : '';
    return html`<button
      aria-label="${text.chapter.patch(patch + 1)}${read}"
      @focus=${centre}
      @click=${centre}
    ></button>`;
  };

  const patches = range(PATCHES);
  return html`<div class="inked" @pointermove=${follow} @pointerdown=${follow}>
    ${propSprite(prop, true)}
    <div class="afterglow" aria-hidden="true">${patches.map(writing)}</div>
    <div class="glow" aria-hidden="true">${patches.map(writing)}</div>
    <div>${patches.map(button)}</div>
  </div>`;
}
