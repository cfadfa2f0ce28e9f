/** A gain node that moves in straight lines, and can turn round half-way without a jump. */
export interface Fader {
  readonly input: GainNode;
  fadeTo(level: number, start: number, seconds: number): void;
}

export function createFader(output: AudioNode, level: number): Fader {
  const input = output.context.createGain();
  input.gain.value = level;
  input.connect(output);
  // Firefox has no cancelAndHoldAtTime, so the line in progress is remembered here.
  let line = { from: level, to: level, start: 0, seconds: 1 };
  return {
    input,
    fadeTo(to, start, seconds) {
      const progress = Math.min(1, Math.max(0, (start - line.start) / line.seconds));
      const from = line.from + (line.to - line.from) * progress;
      input.gain.cancelScheduledValues(start);
      if (progress < 1) input.gain.linearRampToValueAtTime(from, start);
      input.gain.setValueAtTime(from, start);
      input.gain.linearRampToValueAtTime(to, start + seconds);
      line = { from, to, start, seconds };
    },
  };
}
