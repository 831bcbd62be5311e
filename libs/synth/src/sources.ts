import type { Filter, Wave } from './sounds';

export type Source = OscillatorNode | AudioBufferSourceNode;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
    noises.set(context, buffer);
  }
  return buffer;
}

export function createSource(context: BaseAudioContext, wave: Wave, hz = 440): Source {
  return wave === 'noise'
    ? new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true })
    : new OscillatorNode(context, { type: wave, frequency: hz });
}

export function createFilter(context: BaseAudioContext, { type, hz, q = 0.7 }: Filter): BiquadFilterNode {
  return new BiquadFilterNode(context, { type, frequency: hz, Q: q });
}

/** Connects the nodes that are present, in order. */
export function chain(first: AudioNode, ...rest: (AudioNode | undefined)[]): void {
  rest.reduce<AudioNode>((from, to) => (to ? from.connect(to) : from), first);
}
