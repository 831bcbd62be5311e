/** Strokes on a 24 by 24 grid, as the shell's icons are. */
export const GLYPHS = {
  attack: 'M20 4v4L10 18l-4-4L16 4zM4 12l8 8M7 17l-3 3',
  defence: 'M12 3l8 3q0 11-8 15Q4 17 4 6zM12 7v10',
  health: 'M12 20C-3 10 7 0 12 8c5-8 15 2 0 12z',
  fire: 'M12 3q1 5 5 8a6.5 6.5 0 1 1-11 2l3 1q-1-7 3-11z',
  earth: 'M2 19L9 6l4 7 3-4 6 10z',
  water: 'M12 3l6 9a6.7 6.7 0 1 1-12 0z',
  dialogs: 'M4 5h16v11h-9l-4 4v-4H4zM8 10.5h8',
} as const;
