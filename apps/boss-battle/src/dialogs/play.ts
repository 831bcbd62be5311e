import { Run, type Language, type Save } from '@arcade/sim';
import { BOSSES } from '@arcade/boss-battle-rules/content/bosses';
import { explain, missedAnswer, narrate, opening, summaryOf } from '../narration';
import { slipIn } from '@arcade/boss-battle-rules/answers';
import { isAlive, type Boss, type Fight, type Hero } from '@arcade/boss-battle-rules/fight';
import { riddleOf, triesLeft } from '@arcade/boss-battle-rules/riddle';
import { duelRules, type DuelRules } from '@arcade/boss-battle-rules/duel';
import { scoreOf } from '@arcade/boss-battle-rules/score';
import type { Command } from '@arcade/boss-battle-rules/state';
import { TOTALS } from '@arcade/boss-battle-rules/tuning';
import type { Text } from '../text/en';
import { Asker, Quit, type Terminal } from './asker';
import { askStance, createHeroes } from './hero-creation';

interface Keeping {
  /** A fight that was left unfinished, which the player may take up again. */
  saved?: Save<DuelRules>;
  afterTurn?: (run: Run<DuelRules>) => void;
}

/** Plays a whole classic game. Gives the finished run, or nothing if the player left. */
export function playInDialogs(
  terminal: Terminal,
  text: Text,
  language: Language,
  seed: number,
  { saved, afterTurn = () => undefined }: Keeping = {},
): Run<DuelRules> | undefined {
  const asker = new Asker(terminal, text.dialogs);
  try {
    const isResumed = saved && wantsToResume(saved, asker, text);
    if (!isResumed) asker.tell(text.title, text.dialogs.welcome, text.budget(TOTALS));
    const run = isResumed
      ? new Run(duelRules, saved)
      : Run.start(duelRules, seed, createHeroes(asker, text, language));
    battle(run, asker, text, afterTurn);
    return run;
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    terminal.log(text.dialogs.farewell);
    return undefined;
  }
}

function wantsToResume({ state: { fight } }: Save<DuelRules>, asker: Asker, text: Text): boolean {
  const question = `${text.dialogs.saved({ fight: summaryOf(fight, text) })}\n${status(fight, text)}\n`;
  return asker.choice(question, ['resume', 'anew'], text.dialogs, 'resume') === 'resume';
}

function battle(
  run: Run<DuelRules>,
  asker: Asker,
  text: Text,
  afterTurn: (run: Run<DuelRules>) => void,
): void {
  const { state } = run;
  const { fight } = state;
  const play = (command: Command, heading = ''): void => {
    const lines = [heading];
    run.onEvent = (event) => {
      const reasons =
        'factors' in event ? event.factors.map((factor) => explain(factor, text)).join(', ') : '';
      lines.push(narrate(event, state, text) + (reasons && ` (${reasons})`));
    };
    run.apply(command);
    afterTurn(run);
    asker.tell(...lines, `\n${status(fight, text)}`);
  };

  asker.tell(opening(fight, text), `\n${status(fight, text)}`);
  while (state.phase === 'fight') {
    if (fight.round > 1) offerStances(run, asker, text);
    play({ type: 'fight' }, text.round({ n: fight.round }));
  }
  while (state.phase === 'riddle') {
    const question = `${riddleOf(state)[0]}\n${text.tries({ n: triesLeft(state) })}`;
    const answer = asker.ask<string>(question, '', (value) => {
      const slip = slipIn(value, state.riddle.wrong, state.language);
      return slip ? { fault: text.slips[slip] } : { value };
    });
    play({ type: 'answer', text: answer, isLenient: true });
  }
  asker.tell(
    state.phase === 'won' ? text.won : text.lost,
    missedAnswer(state, text),
    text.dialogs.score({ n: scoreOf(state) }),
  );
}

function offerStances(run: Run<DuelRules>, asker: Asker, text: Text): void {
  const { fight } = run.state;
  const question = `${status(fight, text)}\n\n${text.dialogs.next}`;
  if (asker.choice(question, ['keep', 'change'], text.dialogs, 'keep') === 'keep') return;
  for (const { role, name, stance } of fight.heroes.filter(isAlive))
    run.apply({ type: 'stance', role, stance: askStance(asker, text, name, stance) });
}

function status({ boss, heroes }: Fight, text: Text): string {
  const vitals = ({ health, maxHealth, attack }: Hero | Boss): string =>
    `${text.stats.health} ${health}/${maxHealth} · ${text.stats.attack} ${attack}`;
  return [
    `${BOSSES[boss.id].name} (${text.elements[boss.element]}) · ${vitals(boss)}`,
    ...heroes.map((hero) =>
      isAlive(hero)
        ? `${hero.name} (${text.stances[hero.stance]}) · ${vitals(hero)} · ${text.resources[hero.role]} ${hero.resource}`
        : `${hero.name} · ${text.fallen}`,
    ),
  ].join('\n');
}
