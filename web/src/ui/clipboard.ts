import { toast } from "./toasts.svelte";

export async function copyLink(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    if (!copyBySelection(link)) return toast(`Copy this link: ${link}`);
  }
  toast("Link copied", "good");
}

/** Opens the phone's share sheet, and copies the link if that fails. */
export async function shareLink(link: string, text: string): Promise<void> {
  try {
    await navigator.share({ title: "Hangjack", text, url: link });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copyLink(link);
  }
}

/** Selecting is the only way to copy on plain HTTP, where there is no `navigator.clipboard`. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "visually-hidden";
  // Nothing outside an open modal can be selected.
  (document.querySelector("dialog[open]") ?? document.body).prepend(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
