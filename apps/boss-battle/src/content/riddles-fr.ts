import type { RiddleBook } from './riddles';

export const FRENCH_RIDDLES: RiddleBook = {
  sauron: [
    [
      'Donne-moi du bois, je vis. Donne-moi de l’eau, je meurs. Qui suis-je ?',
      'le feu',
      'flamme',
      'incendie',
    ],
    [
      'Sans début ni fin, j’enserre la chair et l’os, et j’unis deux êtres pour la vie. Qui suis-je ?',
      'un anneau',
      'bague',
      'alliance',
    ],
    [
      'Montagne à une seule bouche, je dors des siècles et me réveille en crachant. Qui suis-je ?',
      'un volcan',
    ],
  ],
  chronos: [
    ['J’ai deux ventres de verre et la taille fine. Retourne-moi, et je repars. Qui suis-je ?', 'un sablier'],
    [
      'Je suis toujours à un jour d’ici, et je perds mon nom en arrivant. Qui suis-je ?',
      'demain',
      'lendemain',
    ],
    [
      'Je bats jour et nuit dans ma cage, sans frapper personne. Si je m’arrête, toi aussi. Qui suis-je ?',
      'le cœur',
    ],
  ],
  lilith: [
    ['Je te suis pas à pas au soleil, et je te quitte dans le noir. Qui suis-je ?', 'une ombre'],
    ['Dis mon nom, et tu me brises. Qui suis-je ?', 'le silence'],
    [
      'Je deviens pleine sans manger, et je brille la nuit d’un éclat emprunté. Qui suis-je ?',
      'la lune',
      'pleine lune',
    ],
  ],
};
