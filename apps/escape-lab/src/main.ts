import { launch, type Launched } from '@arcade/shell';
import { game } from './game';
import { acceptInvitation, joinRoom } from './invitation';
import { keepOvertime } from './overtime';
import type { EscapeLab } from './types';
import { joinPage } from './view/join';

// Joining looks among the saved runs, which only the launched game can reach.
const launched: Launched<EscapeLab> = launch({
  ...game,
  panels: { ...game.panels, page: (host) => joinPage(host, (meeting) => joinRoom(launched, meeting)) },
});
keepOvertime(launched);
acceptInvitation(launched);
