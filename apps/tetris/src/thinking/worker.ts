import { expose } from 'comlink';
import { think } from './think';

expose(think);
