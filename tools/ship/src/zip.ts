import { zipSync } from 'fflate';
import { buildOf, FRONT_PAGE, wholeSite } from './site';

/** A game alone, with index.html at the root. The front page is of no use alone, so its zip is the whole site. */
export function zipOf(app: string): { name: string; bytes: Buffer } {
  const isSite = app === FRONT_PAGE;
  return {
    name: `${isSite ? 'site' : app}.zip`,
    bytes: Buffer.from(zipSync(isSite ? wholeSite() : buildOf(app))),
  };
}
