import type { ProfilePorts } from './profile';
import { Preferences } from './preferences';
import { siteSettingsSchema, type SiteSettings } from './settings';
import { Shelf } from './shelf';

/** What the player keeps for every page of an origin: the home page and all the games. */
export class SiteProfile {
  readonly settings: Preferences<SiteSettings>;
  private readonly shelf: Shelf;

  constructor({ disk, now, onTrouble }: ProfilePorts) {
    this.shelf = new Shelf('arcade', disk, onTrouble);
    this.settings = new Preferences(this.shelf, 'settings', siteSettingsSchema, now);
  }

  /** Call it when another tab has written to storage. */
  sync(): void {
    this.shelf.store.sync();
  }
}
