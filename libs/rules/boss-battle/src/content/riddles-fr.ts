import type { RiddleBook } from './riddle-book';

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
    ['Plus on m’en retire, plus je suis grand. Qui suis-je ?', 'un trou', 'fosse'],
    ['J’ai des dents mais ne mange pas. Un tour de moi, et la porte cède. Qui suis-je ?', 'une clé', 'clef'],
    ['On me déterre noir, je brûle rouge et je finis gris. Qui suis-je ?', 'le charbon', 'houille'],
    ['Fille du feu, je monte sans ailes dans la cheminée et je pique les yeux. Qui suis-je ?', 'la fumée'],
    ['Frappe-moi sur la tête : j’entre dans le bois et je le tiens. Qui suis-je ?', 'un clou', 'pointe'],
    [
      'Je ronge le fer sans dents, et je laisse des miettes rousses. Qui suis-je ?',
      'la rouille',
      'corrosion',
    ],
    ['En robe de bronze, je chante dans ma tour quand on tire la corde. Qui suis-je ?', 'une cloche'],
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
    [
      'Grande quand je suis jeune, petite quand je suis vieille, je pleure de la cire. Qui suis-je ?',
      'une bougie',
      'chandelle',
      'cierge',
    ],
    [
      'Je cours jour et nuit sans quitter mon lit. Qui suis-je ?',
      'une rivière',
      'fleuve',
      'ruisseau',
      'cours d’eau',
    ],
    ['Chaque année j’augmente d’un, et jamais je ne baisse. Qui suis-je ?', 'l’âge'],
    ['J’ai douze enfants, et le deuxième est le plus court. Qui suis-je ?', 'l’année', 'an', 'calendrier'],
    ['Je m’habille l’été, me déshabille l’hiver, et compte mes ans en cercles. Qui suis-je ?', 'un arbre'],
    ['Je ne parle qu’après toi, et seulement avec tes mots. Qui suis-je ?', 'l’écho'],
    [
      'Je porte ma maison partout, et signe d’argent ma lente route. Qui suis-je ?',
      'un escargot',
      'colimaçon',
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
    ['Je réfléchis sans penser, et brisé je vaux sept ans de malheur. Qui suis-je ?', 'un miroir', 'glace'],
    [
      'Tu ne me vois que les yeux fermés, et tu me perds au réveil. Qui suis-je ?',
      'un rêve',
      'songe',
      'cauchemar',
    ],
    ['Sur huit pattes, je file sans rouet, et mes invités ne repartent pas. Qui suis-je ?', 'une araignée'],
    ['Nous sortons la nuit par milliers, et le jour nous efface. Qui sommes-nous ?', 'les étoiles', 'astres'],
    [
      'Qui me fabrique me vend, qui m’achète ne m’utilise pas, qui m’utilise l’ignore. Qui suis-je ?',
      'un cercueil',
    ],
    ['Coffret sans couvercle ni serrure, je suis pondu avec un trésor jaune. Qui suis-je ?', 'un œuf'],
    [
      'Je vole avec mes mains, vois avec mes oreilles et dors la tête en bas. Qui suis-je ?',
      'une chauve-souris',
    ],
  ],
};
