import { launch } from '@arcade/shell';
import { launchDialogs } from './dialogs/launch';
import { game } from './game';

const host = launch(game);

// A dialog stops the page from painting, so the title goes up first.
if (new URLSearchParams(location.search).get('ui')?.trim().toLowerCase() === 'dialogs')
  requestAnimationFrame(() => setTimeout(() => launchDialogs(host)));
