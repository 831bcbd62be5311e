/**
 * The left half of each maze; the right is its mirror. Corridors (`-`, `|`) join crossings (`o`) three cells apart.
 * `C` is a cherry and `L` a star; `=` and `:` are tunnels for ghosts alone.
 * A corridor in the first column is a side exit, and one in the last crosses the middle.
 */

const COURT = `
   o-o-o o-
   |   | |
 C-o-o o-o
 |   | | |
 o-o o-L o-
   | |   |
-o-o-o=o-o
 |   | |
 o-o-o-o-o-
   |   |
 o-o-o-o
 |   | |
 o-o-o o-o-
   | |   |
 o-o o-o-o-
 |   | |
 C-o-o L-o-
   |     |
   o-o-o-o-`;

const CLOISTER = `
 C-o-o o-o-
 |   | |
 o-o o-o-o
   | |   |
-o-o-o-L o-
     | | |
 o-o-o o-o
 |   :   |
 o-o o-o-o-
   | | |
 o-o-o o
 |     |
 o-o-o-o-o-
   |   |
-o-o-o o-o-
     |   |
 o-o-o-o-o
 |   : | |
 C-o-o-L o-`;

const SERPENT = `
 o-o o-o-o-
 | | |   |
 o o-o-L o
 |     | |
 o-C-o o-o-
   | | |
 o-o o-o-o
 |     : |
 o-o-o o-o-
     | |
-o-o-o-o
   |   |
 o-o o-o-o-
 |   |   |
 o-o-o o-o-
 |   | |
 o C-o-o-L
 | |     |
 o-o-o-o-o-`;

export const PLANS = [COURT, CLOISTER, SERPENT];
