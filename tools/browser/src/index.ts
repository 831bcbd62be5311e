export * from './find-chromium';
export * from './serve';
