import type { Outcome } from '@arcade/sim';
import { isDecided, isWon } from '../combat/combat';
import { strikesAfter } from '../combat/orders';
import { playRound } from '../combat/round';
import { isFailed } from '../puzzle/levels';
import { puzzleScore, startPuzzle } from '../puzzle/puzzle';
import { answerSphinx, choose, sagaScore, startSaga, winCombat } from '../saga/saga';
import type { Command } from '../state';
import { isLearnt, lessonStepOf, startLesson } from './lesson';
import { giveOrder, rewindTo } from './rounds';
import type { Quest, QuestCommand, QuestReport, QuestSetup } from './state';

export function startQuest(seed: number, setup: QuestSetup): Quest {
  if (setup.mode === 'lesson') return startLesson();
  return setup.mode === 'saga' ? startSaga(seed, setup) : startPuzzle(seed, setup);
}

export function applyToQuest(quest: Quest, command: Command | QuestCommand, report: QuestReport): boolean {
  const { saga } = quest;
  switch (command.type) {
    case 'order':
      return giveOrder(quest, command.hero, command, report);
    case 'fight':
      return fightRound(quest, report);
    case 'rewind':
      return rewindTo(quest, command.round, report);
    case 'choose':
      return saga !== undefined && choose(quest, saga, command.option, report);
    case 'answer':
      return saga !== undefined && answerSphinx(quest, saga, command.text, report);
    case 'yield':
      if (quest.phase !== 'fallen') return false;
      quest.phase = 'lost';
      report({ type: 'yield' });
      return true;
    default:
      return false;
  }
}

export function canFight(quest: Quest): boolean {
  return quest.phase === 'fight' && (lessonStepOf(quest) === undefined || isLearnt(quest));
}

function fightRound(quest: Quest, report: QuestReport): boolean {
  if (!canFight(quest)) return false;
  const { combat, plan, saga, puzzle } = quest;
  quest.played.push(plan.map((order) => ({ ...order })));
  playRound(combat, plan, report);
  if (puzzle ? isFailed(combat) : isDecided(combat) && !isWon(combat)) {
    quest.phase = 'fallen';
    report({ type: 'rout' });
  } else if (isWon(combat)) {
    // First, so that the victory is shown on the field where it was won.
    report({ type: 'triumph' });
    if (saga) winCombat(quest, saga);
    else quest.phase = 'won';
  } else {
    quest.plan = strikesAfter(combat, plan);
    report({ type: 'nextRound' });
  }
  return true;
}

export function outcomeOfQuest(quest: Quest): Outcome | undefined {
  const { phase, saga, puzzle } = quest;
  if (phase !== 'won' && phase !== 'lost') return undefined;
  return {
    won: phase === 'won',
    score: saga ? sagaScore(quest, saga) : puzzle ? puzzleScore(quest, puzzle.level) : 0,
  };
}
