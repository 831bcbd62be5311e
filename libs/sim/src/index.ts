export * from './item';
export * from './random';
export * from './recording';
export * from './rules';
export * from './run';
export * from './schemas';
