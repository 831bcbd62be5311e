import { basename, dirname } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { Driver } from './driver';

/** Gives each test the game that its folder is named after, or else `gameId`, and fails it on any page error or outside request. */
export const test = base.extend<{ game: Driver; gameId: string | undefined }>({
  gameId: [undefined, { option: true }],
  async game({ page, context, gameId }, use, { titlePath: [specFile = ''] }) {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('console', (message) => {
      if (message.type() === 'error') faults.push(message.text());
    });
    context.on('request', (request) => {
      if (!/^(file:|data:|blob:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
    });
    await use(new Driver(page, gameId ?? basename(dirname(dirname(specFile)))));
    expect(faults).toEqual([]);
  },
});
