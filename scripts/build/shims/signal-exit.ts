/** Ink asks to hear of the exit so that it can restore the terminal, which `source/terminal` does already. */
export default function onExit(): () => void {
  return () => undefined;
}
