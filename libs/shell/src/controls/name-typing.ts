import { keyName } from '@arcade/input';
import type { GameTypes } from '../game';
import { actionOf, type Keymap } from './keymap';
import type { StrayPresses } from './stray-presses';

/** The longest gap between two letters of one word. */
const SAME_WORD_MS = 700;

/** Letters that are typed at a result may be a name, so the space in that name must not start another game. */
export class NameTyping<G extends GameTypes> {
  private readonly keymap: Keymap<G>;
  private readonly strays: StrayPresses<G>;
  /** Letters that also play the game. They were the start of a name only if another letter follows. */
  private doubtful = { letters: '', at: -Infinity };

  constructor(keymap: Keymap<G>, strays: StrayPresses<G>) {
    this.keymap = keymap;
    this.strays = strays;
  }

  take(event: KeyboardEvent): void {
    const field = document.querySelector<HTMLInputElement>('#menu [name=player]');
    const isCapital = event.key !== event.key.toLowerCase() && !event.getModifierState('CapsLock');
    const isGameKey = actionOf(this.keymap.bindings, keyName(event)) !== undefined;
    const at = performance.now();
    const earlier = !isCapital && at - this.doubtful.at < SAME_WORD_MS ? this.doubtful.letters : '';
    this.strays.guardResult();
    // Only a capital replaces a name, since a stray letter must not.
    if (!field || event.repeat || (field.value !== '' && !isCapital)) return;
    if (isGameKey && !isCapital) return void (this.doubtful = { letters: earlier + event.key, at });
    field.focus();
    field.value = earlier;
  }
}
