import { solve, type Problem } from '../rules/solver';

onmessage = ({ data }: MessageEvent<Problem>) => postMessage(solve(data));
