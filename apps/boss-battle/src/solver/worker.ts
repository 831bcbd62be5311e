import { expose } from 'comlink';
import { answer } from './questions';

expose(answer);
