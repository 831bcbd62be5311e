import { button, figures, html, ICONS, nothing, trail, type Host, type TemplateResult } from '@arcade/shell';
import { item, stepsOpen } from '@arcade/sim';
import { healthOf, type Combat } from '@arcade/boss-battle-rules/combat/combat';
import { HERO_IDS } from '@arcade/boss-battle-rules/combat/heroes';
import { needsTarget, type Plan } from '@arcade/boss-battle-rules/combat/orders';
import { LESSON_AWARD, LEVEL_AWARDS, RANK_AWARDS, UNLOCKED_BY } from '@arcade/boss-battle-rules/quest/awards';
import type { Quest } from '@arcade/boss-battle-rules/quest/state';
import { ROWS } from '@arcade/boss-battle-rules/saga/map';
import { HERO_NAMES, type Options } from '../options';
import type { Text } from '../text/en';
import type { Entry } from '../text/quest-en';
import type { BossBattle } from '../types';
import { actionEntry, moveEntry, nameAt } from './words';

export function questTitle(host: Host<BossBattle>): TemplateResult {
  const { mode, awards, options, setOptions } = host;
  const words = host.text.quest;
  const levels = LEVEL_AWARDS.map((award, level) => ({
    award,
    name: words.level(level + 1),
    picture: level + 1,
  }));
  const isNew = mode !== 'lesson' && Object.keys(awards).length === 0;
  return html`${mode === 'puzzle' ? trail(host, words.levels, levels, options.level, (level) => setOptions({ level })) : nothing}
  ${isNew ? button(words.toLesson, () => host.begin({ mode: 'lesson' }), ICONS.play, LESSON_AWARD) : nothing}`;
}

/** All the rules that bear on the combat in hand. */
export function questLore({ phase, combat, saga }: Quest, text: Text): Entry[] {
  const words = text.quest;
  const foes = phase === 'fight' || phase === 'fallen' ? combat.foes : [];
  const moves = foes.flatMap((foe, place) =>
    foe.moves.map((move): Entry => {
      const [name, effect] = moveEntry(combat, foe, move, text);
      return [`${nameAt(combat, place, text)} · ${name}`, effect];
    }),
  );
  return [
    ['', `${words.order} ${words.flee} ${saga ? words.fury(combat.furyRound) : ''}`],
    ...(saga?.relics ?? combat.relics).map((relic) => words.relics[relic]),
    ...combat.heroes.flatMap((hero) => [1, 2].map((action) => actionEntry(hero, action, text))),
    ...new Map(moves.map((entry) => [entry.join(), entry])).values(),
  ];
}

export function questVerdict({ phase, saga, puzzle, rewinds }: Quest, text: Text): string | undefined {
  const words = text.quest;
  if (puzzle) return phase === 'won' ? words.solved(rewinds + 1) : undefined;
  if (!saga) return words.learnt;
  if (phase !== 'won') return words.fellAt(saga.path.length, ROWS);
  const hero = HERO_IDS.find((id) => UNLOCKED_BY[id] === saga.rank);
  return `${text.epilogue} ${hero ? words.joins(`${HERO_NAMES[hero]} (${words.heroes[hero]})`) : ''}`;
}

/** Leads only to what the player has unlocked, which a daily or a friend's challenge may be beyond. */
export function questOnward(
  { awards, begin, setOptions, text: { quest: words } }: Host<BossBattle>,
  { phase, saga, puzzle }: Quest,
  isDaily: boolean,
): { label: string; go: () => void } | undefined {
  const onward = (
    label: string,
    mode: 'saga' | 'puzzle',
    change: Partial<Options> = {},
  ): ReturnType<typeof questOnward> => ({
    label,
    go() {
      setOptions(change);
      begin({ mode });
    },
  });
  if (saga) {
    const rank = saga.rank + 1;
    return phase === 'won' && rank < stepsOpen(awards, RANK_AWARDS)
      ? onward(words.rank(rank + 1), 'saga', { rank })
      : undefined;
  }
  if (!puzzle) return onward(words.toSaga, 'saga');
  const level = puzzle.level + 1;
  if (phase === 'won' && level < stepsOpen(awards, LEVEL_AWARDS))
    return onward(words.level(level + 1), 'puzzle', { level });
  return isDaily ? onward(words.anotherPuzzle, 'puzzle') : undefined;
}

export function questResult(
  { phase, combat, opening, saga, puzzle, rewinds }: Quest,
  text: Text,
): TemplateResult {
  const words = text.quest;
  if (puzzle)
    return html`<h3>${words.solution}</h3>
      <ol class="solution soft">
        ${puzzle.solution.map((plan, index) => html`<li><b>${text.round({ n: index + 1 })}</b> <span>${describePlan(opening, plan, text)}</span></li>`)}
      </ol>`;
  if (!saga) return html``;
  return html`${figures([
      [words.ranks, saga.rank + 1],
      [words.rounds, saga.rounds + (phase === 'won' ? 0 : combat.round)],
      [text.healthLeft, healthOf(combat.heroes)],
    ])}
    <p class="soft">${saga.relics.map((relic) => words.relics[relic][0]).join(' · ')}</p>
    ${rewinds > 0 ? html`<p class="soft">${words.offTheBoards}</p>` : nothing}`;
}

function describePlan(combat: Combat, plan: Plan, text: Text): string {
  return combat.heroes
    .map((hero, place) => {
      const { action, target } = item(plan, place);
      const foe = needsTarget(hero, action) ? nameAt(combat, target, text) : '';
      return text.quest.story.skill(HERO_NAMES[hero.id], actionEntry(hero, action, text)[0], foe);
    })
    .join('\n');
}
