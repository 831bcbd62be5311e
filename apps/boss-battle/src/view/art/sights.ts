import type { EventId } from '@arcade/boss-battle-rules/saga/events';
import { CAMPFIRE } from './arenas';
import { disc, GOLD, INK, layer, mirrored, type Shape } from './shapes';

const STONE = '#8a85a0';
const DARK_STONE = '#5d5870';

const sight = (half: Shape[]): unknown => layer('still', mirrored(half));

/** What the party finds at each stop that is not a fight. */
export const SIGHTS: Record<EventId | 'sphinx' | 'chest', unknown> = {
  camp: CAMPFIRE,
  chest: sight([
    ['#5a3420', 'M0 52h52q14 4 14 22l-6 44H0'],
    ['#ffe08a', 'M0 60l10 36 24-30-6 38 26-14-6 34H0'],
    [GOLD, `M0 108q20-6 30 6 18-4 26 10H0${disc(22, 108, 6)}`],
    ['#7a4a2b', 'M0 122h64l-4 70H0'],
    [GOLD, 'M0 120h66v10H0M46 130h12l-3 62H44zM0 134h12v18l-12 8'],
    [INK, 'M0 140h3v10H0'],
  ]),
  altar: sight([
    [DARK_STONE, 'M0 176h78v18H0M0 126h48l6 50H0'],
    [STONE, 'M0 108h70l-6 22H0'],
    ['#c9303a', 'M0 108h24v40l-6-8-5 26-6-22-7 12'],
    ['#f6ecd2', 'M50 80h10v28H50z'],
    ['#ff8a2b', 'M55 60q10 16 0 19-10-3 0-19z'],
    ['#ff7ad1', 'M0 36l20 28-20 32'],
    ['#fff', 'M0 50l9 14-9 16'],
  ]),
  tomb: sight([
    [DARK_STONE, 'M0 168h80l6 26H0'],
    [STONE, 'M0 30q50 2 52 54v84H0'],
    [DARK_STONE, 'M0 44q38 2 40 42v70H0'],
    ['#f6ecd2', 'M0 84q20 0 20 20 0 10-8 14v12H0'],
    [INK, `${disc(9, 104, 5)}M0 110l3 6H0M4 122h2v8H4z`],
    [GOLD, 'M0 88h20l4-24-10 10-6-14-8 12'],
    ['#6d9a55', 'M50 170l4-22 4 16 8-20 2 26z'],
  ]),
  spy: sight([
    ['#2c1745', 'M0 70h28q22 60 26 124H0'],
    ['#3f2a66', 'M0 20q30 10 32 50l12 18L0 116'],
    [INK, 'M0 42q18 6 20 30L0 92'],
    ['#ffe08a', 'M5 66l11-4q-1 8-9 8z'],
    ['#f6ecd2', 'M0 128h30v24H0'],
    ['#c9303a', disc(0, 140, 7)],
    ['#e8b48c', disc(30, 140, 7)],
  ]),
  smith: sight([
    ['#5a3420', 'M0 150h44l6 44H0'],
    ['#575066', 'M0 96h84q-8 24-56 24v16l16 16H0'],
    ['#aaa3b8', 'M0 92h84l-2 8H0'],
    ['#ff8a2b', 'M0 82h44l10 5-10 5H0'],
    ['#ffe08a', 'M0 36l4 34H0M20 70l16-28-8 32zM40 76l28-16-22 22z'],
  ]),
  spring: sight([
    [DARK_STONE, 'M0 40l30 6 20 40 14 10 10 66H0'],
    ['#6d9a55', 'M8 41l22 5 14 28-16-10-8 4z'],
    ['#62ccff', 'M0 70h12q8 40 8 90H0M0 150q84 0 84 20t-84 22'],
    ['#dff5ff', 'M3 74h3l4 80H5zM0 160q30-6 36 6-16 6-36 6'],
    [STONE, 'M60 184l14-14 18 8 2 16H62z'],
  ]),
  sphinx: sight([
    ['#b98a3c', 'M20 110q50-30 62-80 20 70-22 126z'],
    ['#d9a85a', 'M0 100h38q22 40 20 80H0'],
    ['#f0c878', 'M12 150h30l10 32q2 12-10 12H14z'],
    ['#237482', 'M0 16q30 0 36 26l14 58-26 26H0'],
    [GOLD, 'M32 34l3 8H18zM38 54l2 9H22zM43 76l2 9H22zM0 100h26l-6 16-20 8M0 8l6 12-6 12'],
    ['#f0c878', 'M0 36h22q4 46-22 60'],
    [INK, 'M4 58q8-8 17-2-8 8-17 2zM0 80h8l-8 4M24 182h2v12h-2zM35 182h2v12h-2z'],
    ['#7dffe9', disc(12, 57, 2.4)],
  ]),
};
