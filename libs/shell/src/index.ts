export type { Scene, SeatView } from '@arcade/flow';
export { html, nothing, render, svg, type TemplateResult } from 'lit-html';
export { publicAddress } from './browser/address';
export { shareText } from './browser/share';
export { deliberate } from './controls/deliberate';
export type * from './game';
export * from './launch';
export * from './lesson-words';
export * from './motion';
export {
  button,
  choice,
  comparison,
  copyField,
  figures,
  primary,
  slider,
  toggle,
  tool,
  typedSlider,
} from './screens/fields';
export { icon, ICONS } from './screens/icons';
export * from './screens/trail';
export * from './view-parts';
export * from './worker';
