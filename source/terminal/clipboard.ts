/** Sends the text to the terminal and to the system's clipboard. Resolves to true only if the player surely has it. */
export async function copy(text: string): Promise<boolean> {
  // This is OSC 52, which works over SSH. Many terminals ignore it, and none says so.
  const sequence = `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;
  // GNU screen drops a sequence that it does not know, unless it is wrapped like this.
  process.stdout.write(process.env.STY ? `\x1bP${sequence}\x1b\\` : sequence);
  const isCopied = await import('tinyclip')
    .then(({writeText}) => writeText(text))
    .then(
      () => true,
      () => false,
    );
  // Over SSH, the system's clipboard is not the one in front of the player.
  return isCopied && !process.env.SSH_CONNECTION && !process.env.SSH_TTY;
}
