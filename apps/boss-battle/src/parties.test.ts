import { rules } from '@arcade/boss-battle-rules/rules';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { optionsSchema, setupFor } from './options';
import { PARTIES } from './parties';

test.each(Object.entries(PARTIES))(
  'the party "%s" is a legal one in both modes',
  (_, { stances, ...points }) => {
    const options = { ...v.parse(optionsSchema, {}), classic: points, legend: points, stances };
    for (const mode of ['classic', 'legend'])
      expect(v.is(rules.schemas.setup, setupFor(mode, options, 'en'))).toBe(true);
  },
);
