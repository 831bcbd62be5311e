export * from './debian';
export * from './find-chromium';
export * from './serve';
