/** More ways to give an answer, by the answer as it is shown. Only a lenient reading takes them. */
export const MORE_ANSWERS: Record<string, string> = {
  fire: 'wood fire, log fire, blaze, brasier, flambée, bûcher',
  'a ring': 'engagement ring, finger ring, marriage ring',
  'a hole': 'hollow, creux, fossé',
  'a key': 'door key, house key',
  coal: 'lump of coal, morceau de charbon',
  smoke: 'wood smoke, chimney smoke',
  'a bell': 'tower bell, bourdon',
  'an hourglass': 'sand clock',
  tomorrow: 'following day, day after, jour suivant, jour d’après, jour prochain',
  'a clock': 'wall clock, alarm clock, pocket watch, grandfather clock, horloge, montre, pendule, réveil',
  'le cœur': 'heart, heartbeat, pouls',
  'a candle': 'wax candle, taper',
  'a river': 'brook, creek, torrent',
  'a tree': 'oak, oak tree, chêne',
  'a shadow': 'shade, silhouette, ombre portée',
  'the moon': 'moonlight, clair de lune',
  'a dream': 'dreaming, rêver',
  'the stars': 'constellations',
  'an egg': 'chicken egg, hen egg, bird egg',
  'a bat': 'vampire bat, fruit bat, pipistrelle',
  'a needle': 'sewing needle',
  'the tide': 'high tide, waves, vagues',
};

/** The one pair of riddles that are not translations of each other: a clock, and a heart. */
export const UNTRANSLATED = ['a clock', 'le cœur'];

/** Words that people put around an answer, in both languages. None denies it, and none is a guess. */
export const FILLERS = `a the some my your our his her its their one ones own it that this they these those s is are am
  be i m d ll you re we would will must might could may say think guess believe suppose reckon bet answer maybe perhaps
  probably surely obviously definitely clearly simply just of course sure please yes ok okay well so oh ah hm hmm um
  uh er like thats im theyre youre big small little great old young long tall huge tiny black red white golden gold
  silver iron bronze human burning lit
  le la les l un une des du de mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs propre propres ce c ca
  cela cet cette ces cest est sont suis es etes sommes etre serait soit doit peut je j tu vous nous il ils elle elles on
  moi pense crois dirais dis suppose propose parie que qu agit reponse avis pour selon bien sur evidemment surement
  certainement probablement simplement tout oui bon ben bah alors donc euh heu eh voila grand grande petit petite gros
  grosse vieux vieille beau bel belle noir noire rouge blanc blanche humain humaine allumee`;

/** They join an answer to what it is made of or for: "un feu de camp", "a ring of gold". */
export const LINKS = 'de du des d en a au aux dans of in on from';
