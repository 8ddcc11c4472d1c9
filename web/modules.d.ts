// Types for imports that bring none of their own.

declare module "*.svg" {
  const markup: string;
  export default markup;
}

declare module "zzfx" {
  type Sound = (number | undefined)[];
  export function zzfx(...sound: Sound): AudioBufferSourceNode;
  export const ZZFX: {
    volume: number;
    sampleRate: number;
    audioContext: AudioContext;
    play(...sound: Sound): AudioBufferSourceNode;
    buildSamples(...sound: Sound): number[];
    playSamples(
      channels: number[][],
      volume?: number,
      rate?: number,
      pan?: number,
      loop?: boolean,
    ): AudioBufferSourceNode;
  };
}
