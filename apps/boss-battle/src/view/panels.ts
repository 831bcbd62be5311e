import { button, choice, figures, html, nothing, type Panels } from '@arcade/shell';
import { BOSSES } from '@arcade/boss-battle-rules/content/bosses';
import { STYLES } from '@arcade/boss-battle-rules/content/moves';
import { missedAnswer } from '../narration';
import { PACES } from '../options';
import { partyHealth, ROLES } from '@arcade/boss-battle-rules/fight';
import { DIFFICULTIES } from '@arcade/boss-battle-rules/tuning';
import { isQuest } from '@arcade/boss-battle-rules/rules';
import type { State } from '@arcade/boss-battle-rules/state';
import { questLore, questOnward, questResult, questTitle, questVerdict } from '../quest/panels';
import { sagaSetup } from '../quest/saga-setup';
import type { Text } from '../text/en';
import type { Entry } from '../text/quest-en';
import type { BossBattle } from '../types';
import { GLYPHS } from './art/glyphs';
import { describeMove } from './intents';
import { partyChoice } from './party-choice';

export const createPanels = (openDialogs: () => void): Panels<BossBattle> => ({
  title(host) {
    const { mode, text, options, setOptions } = host;
    if (mode === 'classic') return button(text.dialogs.play, openDialogs, GLYPHS.dialogs, 'dialogs');
    if (mode !== 'legend') return questTitle(host);
    return html`<div class="modes">
      ${choice(
        text.difficulty,
        DIFFICULTIES.map((each) => [each, text.difficulties[each]] as const),
        options.difficulty,
        (difficulty) => setOptions({ difficulty }),
      )}
    </div>`;
  },

  setup: (host) =>
    host.mode === 'classic' || host.mode === 'legend' ? partyChoice(host, host.mode) : sagaSetup(host),

  pause: ({ text }, { state }) =>
    html`<div class="soft lore">
      ${(isQuest(state) ? questLore(state, text) : duelLore(state, text)).map(([name, effect]) => html`<p><b>${name}</b> ${effect}</p>`)}
    </div>`,

  verdict({ text }, state) {
    if (isQuest(state)) return questVerdict(state, text);
    const voice = text.bosses[state.fight.boss.id];
    if (state.phase !== 'won') return `${voice.triumph} ${missedAnswer(state, text)}`;
    return state.campaign ? text.epilogue : voice.beaten;
  },

  onward: (host, { state, recording }) =>
    isQuest(state) ? questOnward(host, state, recording.day !== undefined) : undefined,

  result({ text }, { state }) {
    if (isQuest(state)) return questResult(state, text);
    const { fight, campaign } = state;
    return html`${figures([
      [text.lastRound, fight.round],
      [BOSSES[fight.boss.id].name, `${fight.boss.health}/${fight.boss.maxHealth}`],
      [text.healthLeft, partyHealth(fight)],
    ])}
    ${campaign?.isRewound ? html`<p class="soft">${text.offTheBoards}</p>` : nothing}`;
  },

  tools({ screen, text, options: { pace }, setOptions }) {
    const faster = (): void => setOptions({ pace: PACES[PACES.indexOf(pace) + 1] ?? 1 });
    return html`${screen === 'playing' ? html`<button class="tool" name="pace" title=${text.pace} aria-label="${text.pace} ×${pace}" @click=${faster}>×${pace}</button>` : nothing}`;
  },
});

function duelLore({ fight, campaign }: State, text: Text): Entry[] {
  const moves = campaign ? [...new Set(STYLES[fight.boss.id].deck)] : [];
  return [
    ['', `${text.stanceRules} ${campaign ? text.guardRules : ''}`],
    ...ROLES.map((role): Entry => [text.roles[role], text.talents[role]]),
    ...fight.relics.map((relic) => text.relics[relic]),
    ...moves.map((move): Entry => [text.moves[move][0], describeMove(move, fight.boss.attack, text)]),
  ];
}
