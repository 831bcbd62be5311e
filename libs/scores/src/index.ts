export * from './board';
export * from './memory-disk';
export * from './player-name';
export * from './store';
