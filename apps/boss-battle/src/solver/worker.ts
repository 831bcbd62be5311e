import { solve } from '@arcade/boss-battle-rules/solver';
import { expose } from 'comlink';

expose(solve);
