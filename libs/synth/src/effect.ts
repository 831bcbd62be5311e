import type { Layer } from './sounds';
import { chain, createFilter, createSource } from './sources';

/** An exponential ramp cannot reach zero. */
const SILENCE = 0.001;

export function playLayer(output: AudioNode, layer: Layer, pitch: number): void {
  const { context } = output;
  const start = context.currentTime + (layer.delay ?? 0);
  const peak = start + (layer.attack ?? 0.004);
  const end = peak + layer.decay;
  const glide = (frequency: AudioParam, toHz: number): void => {
    frequency.setValueAtTime(frequency.value, start).exponentialRampToValueAtTime(toHz, end);
  };

  const source = createSource(context, layer.wave, layer.hz && layer.hz * pitch);
  if (layer.toHz && 'frequency' in source) glide(source.frequency, layer.toHz * pitch);
  const filter = layer.filter && createFilter(context, layer.filter);
  if (filter && layer.filter?.toHz) glide(filter.frequency, layer.filter.toHz);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(layer.gain, peak)
    .exponentialRampToValueAtTime(SILENCE, end);

  chain(source, filter, envelope, output);
  source.start(start);
  source.stop(end);
}
