import type { GameText } from '@arcade/shell';
import type { Measure } from '@arcade/snow-rider-rules/content/missions';

export const en = {
  title: 'Snow Rider 3D',
  tagline: 'Dodge the trees. Catch the gifts.',
  hints: {
    keyboard: [
      ['left', 'right', 'steer'],
      ['jump', 'jump stumps and low rocks'],
    ],
    touch: [['Hold left or right to steer.'], ['Swipe up to jump stumps.']],
    pad: [
      ['left', 'right', 'steer'],
      ['jump', 'jump stumps and low rocks'],
    ],
  } as GameText['hints'],
  modes: {
    classic: { name: 'Classic', about: 'A point a metre, ten a gift.' },
    expedition: { name: 'Expedition', about: 'Ramps, ice and nightfall. Close shaves multiply your score.' },
  },
  actions: { left: 'Steer left', right: 'Steer right', jump: 'Jump' },
  won: 'Well ridden!',
  lost: 'Game Over',
  playAgain: 'Restart',
  anonymous: 'Anonymous',

  slope: 'The slope ahead',
  gifts: 'Gifts',
  distance: 'Distance',
  nearMisses: 'Close shaves',
  nearMiss: 'Close!',
  farthest: 'Farthest yet!',
  zones: {
    slope: 'The open slope',
    forest: 'The deep forest',
    canyon: 'The blue canyon',
    village: 'The village',
  },
  garage: 'Sleds and missions',
  missions: 'Missions to complete in one run',
  missionDone: 'Mission complete',
  allMissionsDone: 'Every mission is done. Bravo!',
  goals: {
    distance: (goal) => `Ride ${goal} m`,
    gifts: (goal) => `Catch ${goal} gifts`,
    hurdles: (goal) => (goal === 1 ? 'Jump over a stump or rock' : `Jump ${goal} obstacles`),
    nearMisses: (goal) => `Have ${goal} close shaves`,
    streak: (goal) => `Catch ${goal} gifts without missing one`,
    score: (goal) => `Score ${goal} points`,
    ramps: (goal) => `Take ${goal === 1 ? 'a ramp' : `${goal} ramps`} in Expedition`,
    multiplier: (goal) => `Reach ×${goal} in Expedition`,
  } satisfies Record<Measure, (goal: number) => string>,
  sleds: ['Oak', 'Lantern', 'Reindeer', 'Candy', 'Glacier', 'Midnight', 'Aurora'],
  giftsGathered: (count: number) => `Gifts gathered: ${count}`,
  price: (gifts: number) => `${gifts} gifts`,
  unlocked: (sled: string) => `New sled: ${sled}!`,
  noWebGl: 'This game needs WebGL 2. Turn on hardware acceleration, or try another browser.',
  contextLost: 'The picture was interrupted. The game is paused until it is back.',
};

export type Text = typeof en;
