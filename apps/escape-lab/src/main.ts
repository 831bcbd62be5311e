import { launch } from '@arcade/shell';
import { game } from './game';

launch(game);
