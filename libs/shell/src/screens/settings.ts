import type { Flow } from '@arcade/flow';
import type { Profile } from '@arcade/profile';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Keymap } from '../controls/keymap';
import type { Game, GameTypes, Host } from '../game';
import type { Sound } from '../sound';
import type { Words } from '../words';
import { button, choice, slider, toggle } from './fields';

const LANGUAGE_NAMES = [
  ['en', 'English'],
  ['fr', 'Français'],
] as const;

export interface SettingsParts<G extends GameTypes> {
  game: Pick<Game<G>, 'pace' | 'panels'>;
  flow: Pick<Flow<G>, 'open'>;
  profile: Pick<Profile<G>, 'settings'>;
  host: Host<G>;
  words: Words<G>;
  sound: Pick<Sound, 'isMuted' | 'setMuted'>;
  keymap: Pick<Keymap<G>, 'bindings'>;
}

export function settingsPage<G extends GameTypes>({
  game,
  flow,
  profile: { settings },
  host,
  words,
  sound,
  keymap,
}: SettingsParts<G>): TemplateResult {
  const text = words.shell;
  const { music, effects, vibration, speed } = settings.current;
  const percent = { min: 0, max: 100, step: 10, format: text.percent };
  return html`
    ${choice(text.language, LANGUAGE_NAMES, words.language, (language) => words.choose(language))}
    ${slider(text.music, percent, music, (value) => settings.change({ music: value }))}
    ${slider(text.effects, percent, effects, (value) => settings.change({ effects: value }))}
    ${toggle(text.mute, sound.isMuted, (muted) => sound.setMuted(muted))}
    ${toggle(text.reducedMotion, host.reducedMotion, (on) => settings.change({ reducedMotion: on }))}
    ${toggle(text.vibration, vibration, (on) => settings.change({ vibration: on }))}
    ${game.pace === 'frames' ? slider(text.speed, { ...percent, min: 50 }, speed, (value) => settings.change({ speed: value })) : nothing}
    ${speed < 100 ? html`<p class="soft">${text.speedAbout}</p>` : nothing} ${game.panels?.settings?.(host)}
    ${Object.keys(keymap.bindings).length > 0 ? button(text.pages.bindings, () => flow.open({ name: 'bindings' }), undefined, 'bindings') : nothing}
  `;
}
