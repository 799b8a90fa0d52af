/** Ink sets this up for its error screen, which our own error boundary keeps from ever showing. */
// biome-ignore lint/complexity/noStaticOnlyClass: Ink constructs it
export default class StackUtils {
  static nodeInternals(): RegExp[] {
    return [];
  }
}
