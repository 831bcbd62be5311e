export * from './clock';
export * from './frame-loop';
export * from './loop';
export * from './timer-loop';
export * from './stepped-clock';
