import { html, nothing, type TemplateResult } from '@arcade/shell';
import {
  awaitedPassword,
  isAtExit,
  isFound,
  isOpen,
  type Chapter,
} from '@arcade/escape-lab-rules/chapter-state';
import { fitted, isDialled, isKind, type Kind } from '@arcade/escape-lab-rules/content/devices';
import { isProp } from '@arcade/escape-lab-rules/content/sites';
import { canSubmit } from '@arcade/escape-lab-rules/visit';
import { cableBay } from '../cables';
import { circuitDiagram } from '../circuit';
import type { Context } from '../context';
import { keypad, submit, switchRow } from '../devices';
import { placePanel, type PanelParts } from '../place-panel';
import { mirrorTable } from '../stations/mirrors';
import { pipeWall } from '../stations/pipes';
import { steelyards } from '../stations/scales';
import { tanks } from '../stations/tanks';
import { oscilloscope } from '../stations/wave';
import { cipherWheel } from '../stations/wheel';
import { airlock, exitLock, passwordLock } from './duo';
import { stationSprite } from './scene';
import { thing } from './things';

/** The panel of whatever the player is standing at. */
export function desk(context: Context, state: Chapter): unknown {
  const { at, duo } = state;
  if (duo?.hasStarted === false) return airlock(context, duo);
  if (isProp(at)) return placePanel(context, state, { kind: 'handled', body: thing(context, state, at) });
  return isKind(at) ? placePanel(context, state, stationParts(context, state, at)) : nothing;
}

function stationParts(context: Context, state: Chapter, at: Kind): PanelParts {
  const { text } = context;
  if (awaitedPassword(state, at)) return passwordLock(context, state);
  if (state.duo && isAtExit(state)) return exitLock(context, state, state.duo);
  if (!isOpen(state, at))
    return { kind: 'handled', body: html`<div class="bench">${stationSprite(at)}</div>` };
  const isTested = at === 'power' || isDialled(at);
  const hasKeypad = at === 'keypad' || at === 'core';
  return {
    kind: 'station',
    action: hasKeypad
      ? undefined
      : submit(context, canSubmit(state, at), isTested ? text.protocol.test : undefined),
    body: html`${device(context, state, at)}${isDialled(at) ? html`<p class="help keys">${at === 'scales' ? text.chapter.slideKeys : text.chapter.keys}</p>` : nothing}`,
  };
}

function device(context: Context, state: Chapter, at: Kind): TemplateResult {
  const cards = state.plan.cards.filter(({ station }) => station === at);
  const has = (index: number): boolean => cards.some((card) => card.index === index && isFound(state, card));
  switch (at) {
    case 'pipes':
      return pipeWall(context, state, has(0));
    case 'mirrors':
      return mirrorTable(context, state, has);
    case 'scales':
      return steelyards(context, state);
    case 'wheel':
      return cipherWheel(context, state);
    case 'wave':
      return oscilloscope(context, state, has(0));
    case 'specimens':
      return tanks(context, state);
    case 'cables':
      return cableBay(context, state.cables, true);
    case 'power': {
      const { clues } = fitted(state.room, at);
      // The diagram would give away the lamps that are still to be found.
      const lamps = clues.every((_, index) => has(index))
        ? circuitDiagram(context.text, clues, state.switches, state.lamps, false)
        : html`<p class="lamps" aria-hidden="true">
            ${clues.map((_, index) => html`<b class=${state.lamps[index] ? 'lit' : ''}>${index + 1}</b>`)}
          </p>`;
      return html`${lamps}${switchRow(context, state.switches)}`;
    }
    default:
      return keypad(context, state, fitted(state.room, at).solution.length, canSubmit(state, at));
  }
}
