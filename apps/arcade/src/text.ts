import type { Language } from '@arcade/sim';

const en = {
  tagline: 'Five games. No account, no adverts, and they play offline.',
  otherLanguage: 'Français',
  dailies: 'Today’s five',
  dailiesAbout: 'The same runs for everyone, new at midnight.',
  allDone: 'All five are done. There are new ones at midnight.',
  played: (count: number, total: number) => `${count} of ${total} played`,
  status: { waiting: 'Play', started: 'Resume', missed: 'No score' },
  slowed: 'slowed',
  streak: (days: number) => `${days}-day streak`,
  share: 'Share my day',
  grid: 'Your day',
  shared: {
    sent: '',
    closed: '',
    copied: 'Copied. Paste it in a chat.',
    refused: 'Copy the text above to share it.',
  },
  games: 'Games',
  resume: 'Resume',
  about: {
    'snow-rider': 'An endless sled run. Dodge the trees, catch the gifts.',
    tetris: 'Stack, spin and clear, alone or against a bot.',
    oulvic: 'A maze where each cherry sets the ghosts on you.',
    'escape-lab': 'Ten minutes to get out of an abandoned laboratory.',
    'boss-battle': 'Three heroes, three bosses, and a riddle at the end.',
  },
};

const fr: typeof en = {
  tagline: 'Cinq jeux. Sans compte ni publicité, et jouables hors ligne.',
  otherLanguage: 'English',
  dailies: 'Les cinq du jour',
  dailiesAbout: 'Les mêmes parties pour tout le monde, renouvelées à minuit.',
  allDone: 'Les cinq sont faites. Les prochaines arrivent à minuit.',
  played: (count, total) => `${count} sur ${total}`,
  status: { waiting: 'Jouer', started: 'Reprendre', missed: 'Sans score' },
  slowed: 'ralenti',
  streak: (days) => `Série de ${days} jour${days > 1 ? 's' : ''}`,
  share: 'Partager ma journée',
  grid: 'Votre journée',
  shared: {
    sent: '',
    closed: '',
    copied: 'Copié. Collez-le dans une discussion.',
    refused: 'Copiez le texte ci-dessus pour le partager.',
  },
  games: 'Jeux',
  resume: 'Reprendre',
  about: {
    'snow-rider': 'Une descente sans fin. Évitez les sapins, attrapez les cadeaux.',
    tetris: 'Empilez, tournez, effacez, en solo ou contre un robot.',
    oulvic: 'Un labyrinthe où chaque cerise lance les fantômes à vos trousses.',
    'escape-lab': 'Dix minutes pour sortir d’un laboratoire abandonné.',
    'boss-battle': 'Trois héros, trois boss, et une énigme pour finir.',
  },
};

export const TEXT: Record<Language, typeof en> = { en, fr };
