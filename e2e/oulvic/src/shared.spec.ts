import { describeGame } from '@arcade/e2e-shared';
import { createBot } from '@arcade/oulvic-rules/bot';
import { rules } from '@arcade/oulvic-rules/rules';
import * as sounds from '@arcade/oulvic/sounds';
import { playWith, Run } from '@arcade/sim';

const idle = () => undefined;
const played = (ticks) => playWith(Run.start(rules, 7, { mode: 'classic' }), createBot(), ticks);

describeGame({
  rules,
  sounds,
  boardKey: 'pacmanScores',
  defaultName: 'Anonyme',
  binding: { action: 'Right', key: 'D' },
  midRun() {
    const run = played(200);
    run.apply('left');
    for (const ghost of run.state.ghosts) ghost.waits = 100_000;
    return run;
  },
  almostOver() {
    const lastCatch = playWith(played(600), idle, Infinity, ({ lives }) => lives === 0).recording.ticks;
    return playWith(played(600), idle, lastCatch - 600 - 20);
  },
  ordinaryRun: () => playWith(played(7200), idle, Infinity),
  finish: (game) => game.expectScreen('over'),
});
