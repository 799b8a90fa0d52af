import {isDeepStrictEqual} from 'node:util';
import {Text} from 'ink';
import {memo, type ReactNode} from 'react';
import type {Hint} from './bindings.js';

interface Props {
  readonly hints: readonly Hint[];
  readonly width: number;
}

function fitted({hints, width}: Props): {shown: readonly Hint[]; gap: string} {
  const needed = hints.filter(({isOptional}) => !isOptional);
  const briefest = needed.map((hint) => (hint.isObvious ? {...hint, does: ''} : hint));
  const fits = (shown: readonly Hint[], gap: string): boolean =>
    shown.map(({keys, does}) => `${keys} ${does}`).join(gap).length < width - 1;
  if (fits(hints, '   ')) return {shown: hints, gap: '   '};
  return {shown: fits(needed, '  ') ? needed : briefest, gap: '  '};
}

function Hints(props: Props): ReactNode {
  const {shown, gap} = fitted(props);
  return (
    <Text>
      {shown.map(({keys, does}, index) => (
        <Text key={keys}>
          {index === 0 ? ' ' : gap}
          <Text bold>{keys}</Text>
          {does && <Text dimColor> {does}</Text>}
        </Text>
      ))}
    </Text>
  );
}

/** Bindings are made anew on every render, but what they say seldom changes. */
export const Footer = memo(Hints, isDeepStrictEqual);
