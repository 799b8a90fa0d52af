import {Component, type ReactNode} from 'react';

interface Props {
  readonly onError: (error: unknown) => void;
  readonly children: ReactNode;
}

/** Ink's own boundary quotes the source of the error, which takes seconds in a minified bundle. */
export class ErrorBoundary extends Component<Props, {hasFailed: boolean}> {
  override state = {hasFailed: false};

  static getDerivedStateFromError(): {hasFailed: boolean} {
    return {hasFailed: true};
  }

  override componentDidCatch(error: unknown): void {
    // Not from inside React's commit: whoever started this render has more to do.
    queueMicrotask(() => this.props.onError(error));
  }

  override render(): ReactNode {
    return this.state.hasFailed ? null : this.props.children;
  }
}
