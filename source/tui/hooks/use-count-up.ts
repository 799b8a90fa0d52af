import {useState} from 'react';
import {useFrames} from './use-frames.js';

const MOST_FRAMES = 10;

/** Gives a number that runs up or down to `value` whenever that changes. */
export function useCountUp(value: number, isAnimated: boolean): number {
  const [run, setRun] = useState({from: value, to: value});
  if (run.to !== value) setRun({from: run.to, to: value});
  const frames = isAnimated ? Math.min(MOST_FRAMES, Math.abs(run.to - run.from)) : 0;
  const frame = useFrames(run, frames);
  return frame === frames ? run.to : Math.round(run.from + ((run.to - run.from) * frame) / frames);
}
