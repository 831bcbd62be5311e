import type { Note } from './notation';
import type { Instrument } from './sounds';
import { chain, createFilter, createSource, type Source } from './sources';

/** `setTargetAtTime` covers 95% of the way in three of its time constants. */
const TIME_CONSTANTS = 3;

/** An instrument's nodes, made once: a note is a few scheduled values, which costs far less than new nodes. */
export class TrackVoice {
  private readonly instrument: Instrument;
  private readonly level: AudioParam;
  private readonly partials: { source: Source; ratio: number }[];

  constructor(instrument: Instrument, output: AudioNode, echo: AudioNode) {
    const { context } = output;
    const mix = new GainNode(context);
    const envelope = new GainNode(context, { gain: 0 });
    this.instrument = instrument;
    this.level = envelope.gain;
    this.partials = instrument.partials.map(({ wave, gain, ratio = 1 }) => {
      const source = createSource(context, wave);
      chain(source, new GainNode(context, { gain }), mix);
      source.start();
      return { source, ratio };
    });
    const drive = instrument.drive ? overdrive(context, instrument) : undefined;
    chain(mix, drive, instrument.filter && createFilter(context, instrument.filter), envelope, output);
    if (instrument.echo) chain(envelope, new GainNode(context, { gain: instrument.echo }), echo);
  }

  play(note: Note, start: number, stepSeconds: number): void {
    const { attack = 0.004, decay, sustain = 0, release = 0.04, punch } = this.instrument;
    for (const { source, ratio } of this.partials) {
      if (!('frequency' in source)) continue;
      source.frequency.setValueAtTime(note.hz * ratio * (punch ?? 1), start);
      if (punch) source.frequency.setTargetAtTime(note.hz * ratio, start, 0.02);
    }
    // Released a little early, so that a repeated note is heard twice.
    const end = start + (note.steps - 0.2) * stepSeconds;
    this.level.setTargetAtTime(note.accent, start, attack / TIME_CONSTANTS);
    if (start + attack < end)
      this.level.setTargetAtTime(note.accent * sustain, start + attack, decay / TIME_CONSTANTS);
    if (sustain > 0 || start + attack >= end) this.level.setTargetAtTime(0, end, release / TIME_CONSTANTS);
  }

  stop(time: number): void {
    for (const { source } of this.partials) source.stop(time);
  }
}

/** Squares off the wave, and leaves its peak where it was. */
function overdrive(context: BaseAudioContext, { partials, drive = 1 }: Instrument): WaveShaperNode {
  const peak = partials.reduce((sum, { gain }) => sum + gain, 0);
  const curve = Float32Array.from(
    { length: 1025 },
    (_, index) => peak * Math.tanh(((index / 512 - 1) / peak) * drive),
  );
  return new WaveShaperNode(context, { curve });
}
