import { html, nothing, type TemplateResult } from '@arcade/shell';
import { item } from '@arcade/sim';
import { moveOf, stands } from '@arcade/boss-battle-rules/combat/combat';
import type { MoveKind } from '@arcade/boss-battle-rules/combat/foes';
import { firstMistake, pointsFor } from '@arcade/boss-battle-rules/puzzle/puzzle';
import { canFight } from '@arcade/boss-battle-rules/quest/rules';
import { HERO_NAMES } from '../options';
import { fightButton } from '../view/fight-button';
import { fallenPanel } from '../view/interludes';
import { outlookOf } from './advice';
import type { Desk } from './desk';
import { foeColumn } from './foes';
import { heroCard, heroFigure } from './heroes';
import { befalls } from './preview';
import { foeName, healthReport, moveEntry } from './words';

const PLAIN_MOVES: MoveKind[] = ['hit', 'sweep', 'fuse'];

/** A combat: the foes and their moves, the heroes and their orders. */
export function field(desk: Desk): TemplateResult {
  const { host, quest, preview, skip } = desk;
  const { text } = host;
  const { combat } = quest;
  const doomed = combat.heroes
    .filter((_, place) => befalls('down', place, preview))
    .map(({ id }) => HERO_NAMES[id]);
  const isRefused = preview !== undefined && !canFight(quest);
  const label = preview && doomed.length === 0 ? outlookOf(quest, preview, text) : undefined;
  return html`<div class="ground">
      ${gloss(desk)}
      <div class="foes" ?inert=${!preview}>
        ${combat.foes.map((foe, place) => foeColumn(desk, foe, place))}
      </div>
      <div class="figures-row" aria-hidden="true">
        ${combat.heroes.map((hero, place) => heroFigure(desk, hero, place))}
      </div>
    </div>
    <p class="unseen" role="status">
      ${preview && `${text.stats.health}, ${text.after} ${healthReport(preview.after, text)}`}
    </p>
    ${quest.phase === 'fallen' && !skip ? defeat(desk) : nothing}
    <div class="party">
      ${combat.heroes.map((hero, place) => heroCard(desk, hero, place))}
      ${fightButton(host, { skip, doomed, label, isRefused })}
    </div>`;
}

/** What this round's moves do, bar the plain ones. Only the lines that fit above the foes are seen. */
function gloss({ host: { text }, quest, preview }: Desk): TemplateResult {
  const combat = preview?.turn.combat ?? quest.combat;
  const notable = combat.foes.filter(
    (foe) => preview && stands(foe) && !PLAIN_MOVES.includes(moveOf(foe).kind),
  );
  const entries = new Map(
    notable.map((foe) => moveEntry(combat, foe, moveOf(foe), text)).map((entry) => [entry.join(), entry]),
  );
  return html`<div class="gloss" aria-hidden="true">
    ${[...entries.values()].map(
      ([name, effect]) =>
        html`<p>
          <span><b>${name}</b> ${effect}</span>
        </p>`,
    )}
  </div>`;
}

function defeat({ host, quest, lastChance }: Desk): TemplateResult {
  const { text } = host;
  const words = text.quest;
  const { combat, puzzle, rewinds } = quest;
  const andFirst = (round: number): number[] => (round > 1 ? [round, 1] : [1]);
  const chance =
    lastChance === undefined ? words.searching : lastChance > 0 ? words.proven(lastChance) : words.unproven;
  if (!puzzle)
    return fallenPanel(host, {
      verdict: `${words.partyFell} ${chance}`,
      rounds: lastChance === undefined ? [] : andFirst(lastChance),
      note: words.offTheBoards,
      yieldLabel: text.yield,
    });
  const tyrant = item(combat.foes, 0);
  const { round, right } = firstMistake(quest, puzzle.solution);
  const why = combat.heroes.every(stands)
    ? words.survived(foeName(tyrant.id, text), tyrant.health)
    : words.heroFell;
  return fallenPanel(host, {
    verdict: `${why} ${words.mistake(round, right, combat.heroes.length)}`,
    rounds: [round],
    note: words.worth(pointsFor(puzzle.level, rewinds + 1)),
    yieldLabel: words.giveUp,
  });
}
