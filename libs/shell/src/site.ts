// What a page with no game in it, such as the home page, takes from the shell.
export { DAILY_FRAGMENT, publicAddress } from './browser/address';
export { offerInstall } from './browser/install';
export { LanguageChoice } from './browser/language';
export { shareText, type Shared } from './browser/share';
export { browserPorts, onStorageChange } from './browser/storage';
export { watchToday } from './browser/today';
export { surviveTranslation } from './browser/translation';
