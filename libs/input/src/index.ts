export * from './bindings';
export * from './devices';
export * from './fingers';
export * from './gamepad';
export * from './held-actions';
export * from './keyboard';
export * from './press-guard';
export * from './seated-actions';
