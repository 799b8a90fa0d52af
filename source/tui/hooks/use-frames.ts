import {useEffect, useState} from 'react';

export const FRAME_MS = 50;

/** Counts from 0 up to `frames` and stops. It starts again whenever `cue` changes. */
export function useFrames(cue: unknown, frames: number, ms = FRAME_MS): number {
  const [counted, setCounted] = useState({cue, frame: 0});
  const frame = counted.cue === cue ? counted.frame : 0;
  const isRunning = frame < frames;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(
      () => setCounted((last) => ({cue, frame: last.cue === cue ? last.frame + 1 : 1})),
      ms,
    );
    return () => clearInterval(timer);
  }, [cue, isRunning, ms]);
  return Math.min(frame, frames);
}
