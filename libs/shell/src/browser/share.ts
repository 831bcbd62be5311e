/** `closed` means that the player shut the share sheet. */
export type Shared = 'sent' | 'copied' | 'closed' | 'refused';

/** Offers text to the share sheet on a touch screen, and else to the clipboard. Call it within the gesture. */
export async function shareText(text: string | Promise<string>, isTouch: boolean): Promise<Shared> {
  try {
    if (!isTouch || !('share' in navigator)) return await copyText(text);
    await navigator.share({ text: await text });
    return 'sent';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'closed' : 'refused';
  }
}

export async function copyText(text: string | Promise<string>): Promise<Shared> {
  try {
    if (typeof text === 'string') await navigator.clipboard.writeText(text);
    else {
      // Safari grants the clipboard only within the gesture, which waiting for the text would lose.
      const blob = text.then((whole) => new Blob([whole], { type: 'text/plain' }));
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    }
    return 'copied';
  } catch {
    return 'refused';
  }
}

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
