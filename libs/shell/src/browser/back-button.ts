import type { Flow, FlowState } from '@arcade/flow';
import { effect } from '@preact/signals-core';
import type { GameTypes } from '../game';

/** How many presses of Back lead from a state to the title. */
function depthOf<G extends GameTypes>(state: FlowState<G>): number {
  const { name, pages } = state;
  if (name === 'replay') return depthOf(state.from) + 1 + pages.length;
  const isInPlay = name === 'playing' || name === 'countdown' || name === 'ending';
  return (name === 'title' ? 0 : isInPlay ? 2 : 1) + pages.length;
}

/** Absent for an entry that the player made, by opening a link. */
function entryDepth(): number | undefined {
  return (history.state as { depth?: number } | null)?.depth;
}

/**
 * Makes the browser's Back close a page or pause play, and leave only from the title. All the entries that a
 * screen needs are added as it opens, since Chrome skips those that a page adds after Back, with no new gesture.
 * `openFragment` gets the fragment of the address, at first and whenever the player opens another.
 */
export function followHistory<G extends GameTypes>(
  flow: Pick<Flow<G>, 'state' | 'back' | 'showTitle'>,
  openFragment: (fragment: string) => void,
): void {
  // A frame shares its history with the page around it.
  const isFramed = parent !== window;
  let link = '';
  let depth = 0;
  let hasShownLink = false;

  const write = (method: 'pushState' | 'replaceState', fragment: string): void => {
    try {
      history[method]({ depth }, '', location.href.replace(/#.*/s, '') + fragment);
    } catch {
      // Safari refuses more than a hundred changes in ten seconds.
    }
  };

  const arrive = (): void => {
    link = location.hash;
    depth = entryDepth() ?? 0;
    hasShownLink = false;
    write('replaceState', link);
    if (link) openFragment(link);
  };

  addEventListener('popstate', () => {
    const reached = entryDepth();
    if (reached === undefined) return arrive();
    const isBack = reached < depth;
    const { state } = flow;
    depth = reached;
    if (!hasShownLink) write('replaceState', '');
    if (!isBack) return;
    // Entries are left over from screens that were closed by their own buttons.
    if (depthOf(state) === 0) history.back();
    else if (state.name === 'paused' && state.pages.length === 0) flow.showTitle();
    else flow.back();
  });

  arrive();
  effect(() => {
    const { state } = flow;
    // The link stays in the address until its run starts, so that a reload opens it again, and then goes.
    const { name } = state.name === 'replay' ? state.from : state;
    const showsLink = name === 'challenge' || (name === 'setup' && hasShownLink);
    const wanted = isFramed ? 0 : depthOf(state);
    const isDone = !showsLink && (hasShownLink || depthOf(state) > 0);
    if (isDone) link = '';
    if (location.hash && (isDone || (depth === 0 && wanted > 0))) write('replaceState', '');
    hasShownLink = showsLink;
    while (depth < wanted) {
      depth++;
      write('pushState', showsLink ? link : '');
    }
  });
}
