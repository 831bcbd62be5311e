import { launch } from '@arcade/shell';
import { launchDialogs } from './dialogs/launch';
import { createGame } from './game';

const openDialogs = (): void => launchDialogs(page);
const page = launch(createGame(openDialogs));

// A dialog stops the page from painting, so the title goes up first.
if (new URLSearchParams(location.search).get('ui')?.trim().toLowerCase() === 'dialogs')
  requestAnimationFrame(() => setTimeout(openDialogs));
