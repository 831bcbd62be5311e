export { html, nothing, render, svg, type TemplateResult } from 'lit-html';
export * from './delay';
export * from './formats';
export type * from './game';
export * from './launch';
export * from './view-parts';
export { boardTable } from './screens/board-table';
export { button, choice, figures, nameField, slider, toggle, tool } from './screens/fields';
export { icon, ICONS } from './screens/icons';
