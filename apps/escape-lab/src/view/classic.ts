import { html, nothing, type TemplateResult } from '@arcade/shell';
import { CABLE_ORDER, CIRCUIT, CODE } from '@arcade/escape-lab-rules/content/classic';
import { isLive } from '@arcade/escape-lab-rules/circuit';
import type { Classic } from '@arcade/escape-lab-rules/classic';
import type { Text } from '../text/en';
import { cableBay } from './cables';
import { circuitDiagram, formula } from './circuit';
import type { Context } from './context';
import { keypad, shelf, submit, switchRow } from './devices';
import diagram from './wiring_diagram.png';

export function classicMessage({ classic }: Text, { puzzle, wrong, escaped }: Classic): TemplateResult {
  const story = escaped ? classic.victory : classic.story[puzzle - 1];
  return html`<p class=${wrong ? 'bad' : ''}>${wrong ? classic.wrongCode : story}</p>
    ${
      puzzle === 2
        ? html`<p class="clue">
            <q>${classic.clue[0]}<b>${classic.clue[1]}</b></q>
          </p>`
        : nothing
    }`;
}

export function classicPuzzles(context: Context, state: Classic): TemplateResult[] {
  const { text } = context;
  const holds = isLive(CIRCUIT, state.switches);
  const order = CABLE_ORDER.map((colour) => text.colours[colour]).join(', ');
  const puzzles = [
    html`<p class="equation">${formula(text, CIRCUIT)} = ${text.isTrue}</p>
      ${circuitDiagram(text, [CIRCUIT], state.switches, [holds], true)}
      <div class="controls">${switchRow(context, state.switches)}${submit(context, holds)}</div>`,
    html`<div class="split">${shelf(text, CODE)}${keypad(context, state, CODE.length)}</div>`,
    html`<div class="split wiring">
      <figure>
        <img src=${diagram} alt="${text.classic.diagram} ${order}" draggable="false" />
        <figcaption aria-hidden="true">${order}</figcaption>
      </figure>
      ${cableBay(context, state.cables)}
    </div>`,
  ];
  return puzzles.map((content, index) => {
    const isCurrent = state.puzzle === index + 1;
    return html`<section
      class="puzzle"
      tabindex="-1"
      aria-labelledby="puzzle-${index}"
      ?hidden=${!isCurrent}
      ?data-current=${isCurrent}
    >
      <h2 id="puzzle-${index}">
        <small>${text.classic.puzzle} ${index + 1}/3</small> ${text.classic.titles[index]}
      </h2>
      ${content}
    </section>`;
  });
}
