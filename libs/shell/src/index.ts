export type { Scene } from '@arcade/flow';
export { html, nothing, render, svg, type TemplateResult } from 'lit-html';
export { deliberate } from './controls/deliberate';
export type * from './game';
export * from './launch';
export * from './motion';
export { button, choice, figures, slider, toggle, tool } from './screens/fields';
export { icon, ICONS } from './screens/icons';
export * from './view-parts';
