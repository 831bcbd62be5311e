export { expect } from '@playwright/test';
export * from './checks';
export * from './driver';
export * from './fixture';
export * from './pinned-runs';
export type * from './subject';
export * from './suite';
export { unpack } from './suites/shipping';
