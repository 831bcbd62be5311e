import type { Flow } from '@arcade/flow';
import { effect } from '@preact/signals-core';
import * as v from 'valibot';
import type { GameTypes } from '../game';

const requestSchema = v.object({ arcade: v.literal(1), type: v.picklist(['pause', 'mute', 'unmute']) });

/** Tells a page that embeds the game how play is going, and obeys it. No name or stored data leaves. */
export function talkToParent<G extends GameTypes>(
  game: string,
  flow: Pick<Flow<G>, 'state' | 'pause'>,
  setMuted: (muted: boolean) => void,
): void {
  if (parent === window) return;
  const post = (type: string, details = {}): void =>
    parent.postMessage({ arcade: 1, game, type, ...details }, '*');

  addEventListener('message', ({ source, data }) => {
    if (source !== parent || !v.is(requestSchema, data)) return;
    if (data.type === 'pause') flow.pause();
    else setMuted(data.type === 'mute');
  });

  post('ready');
  let underWay: object | undefined;
  effect(() => {
    const { state } = flow;
    const before = underWay;
    const isInPlay = state.name === 'playing' || state.name === 'countdown' || state.name === 'ending';
    underWay = isInPlay ? state.attempt : undefined;
    if (underWay && underWay !== before) post('start');
    else if (before && state.name === 'over')
      post('over', { mode: state.attempt.request.mode, ...state.standing.outcome });
    else if (before && !underWay) post('pause');
  });
}
