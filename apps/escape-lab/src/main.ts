import { launch } from '@arcade/shell';
import { game } from './game';
import { acceptInvitation } from './invitation';
import { keepOvertime } from './overtime';

const launched = launch(game);
keepOvertime(launched);
acceptInvitation(launched);
