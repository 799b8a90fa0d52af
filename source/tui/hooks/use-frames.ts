import {useEffect, useState} from 'react';

export const FRAME_MS = 50;

/** Counts from 0 up to `frames` and stops. It starts again whenever `resetKey` changes. */
export function useFrames(resetKey: unknown, frames: number, ms = FRAME_MS): number {
  const [counted, setCounted] = useState({resetKey, frame: 0});
  const frame = counted.resetKey === resetKey ? counted.frame : 0;
  const isRunning = frame < frames;
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(
      () => setCounted((last) => ({resetKey, frame: last.resetKey === resetKey ? last.frame + 1 : 1})),
      ms,
    );
    return () => clearInterval(timer);
  }, [resetKey, isRunning, ms]);
  return Math.min(frame, frames);
}
