import { launch } from '@arcade/shell';
import { game } from './game';
import { applyTheme } from './view/theme';

applyTheme(launch(game).host.options);
