export * from './board';
export * from './player-name';
export * from './store';
