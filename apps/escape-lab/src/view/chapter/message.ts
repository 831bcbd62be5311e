import { html, type TemplateResult } from '@arcade/shell';
import {
  awaitedPassword,
  cardsHere,
  isAtExit,
  isFound,
  isOpen,
  type Chapter,
} from '@arcade/escape-lab-rules/chapter-state';
import { isKind } from '@arcade/escape-lab-rules/content/devices';
import { FURNITURE, isProp, type Prop } from '@arcade/escape-lab-rules/content/sites';
import { MISTAKE_SECONDS } from '@arcade/escape-lab-rules/tuning';
import type { Text } from '../../text/en';
import type { Context } from '../context';
import { spoken } from '../glyphs';
import { wrongMessage } from '../place-panel';
import { lockNumber, passwordsEarned } from './passwords';

function atThing({ chapter }: Text, state: Chapter, prop: Prop): string {
  const [, shut, opened] = chapter.props[prop];
  if (!state.opened.includes(prop)) return shut;
  if (prop !== FURNITURE[state.plan.site].wall) return opened;
  const inked = cardsHere(state).filter(({ at }) => at === prop);
  return chapter.sweep(inked.filter((card) => isFound(state, card)).length, inked.length);
}

function words({ text, posture }: Context, state: Chapter): unknown {
  const { chapter } = text;
  const { at, duo } = state;
  const { story, ending } = chapter.sites[state.plan.site];
  if (posture.remark) return posture.remark(text);
  if (posture.held) return chapter.inHand(chapter.tools[posture.held]);
  if (state.escaped) return ending;
  if (duo?.hasStarted === false) return duo.wing === 0 ? chapter.duo.invite : chapter.duo.joined;
  if (isProp(at)) return atThing(text, state, at);
  if (isAtExit(state)) return chapter.duo.out;
  if (isKind(at)) {
    if (awaitedPassword(state, at)) return chapter.duo.locked(lockNumber(state, at));
    return isOpen(state, at) ? chapter.stations[at][1] : chapter.coreShut;
  }
  if (!duo) return story[state.solved.length];
  const password = passwordsEarned(state).at(-1);
  return password
    ? html`${chapter.duo.tell(password.number)} ${spoken(text, password.glyphs)}`
    : chapter.duo.opening;
}

export function chapterMessage(context: Context, state: Chapter): TemplateResult {
  const { text, posture } = context;
  if (!state.wrong || posture.remark) return html`<p>${words(context, state)}</p>`;
  const { at } = state;
  if (isKind(at) && awaitedPassword(state, at))
    return html`<p class="bad">
      ${text.protocol.wrong(MISTAKE_SECONDS)} ${text.chapter.duo.badPassword(lockNumber(state, at))}
    </p>`;
  return isAtExit(state) ? html`<p class="bad">${text.chapter.duo.badExit}</p>` : wrongMessage(text, state);
}
