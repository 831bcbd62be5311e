export * from './bindings';
export * from './fingers';
export * from './gamepad';
export * from './held-actions';
export * from './keyboard';
