import { createOpponent, tickOpponent } from '../opponent';

const LINES = 10_000;

for (let seed = 0; seed < 10; seed++) {
  const opponent = createOpponent(seed, 5);
  const { player } = opponent;
  while (player.lines < LINES && !player.toppedOut) tickOpponent(opponent, () => undefined);
  console.log(
    `Seed ${seed}: ${player.lines} lines, ${(player.outgoing / player.placed).toFixed(2)} rows of attack a piece`,
  );
  if (player.toppedOut) throw new Error('The bot topped out');
}
