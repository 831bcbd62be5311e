export * from './site';
export * from './zip';
