export * from './drums';
export * from './mixer';
export * from './notation';
export * from './sounds';
export * from './synth';
