/** Hands files to the player: as downloads, or in an iPhone's installed app through the share sheet. */
import { mount, unmount } from "svelte";
import { isInstalled, isIos } from "./device";
import { withNotes } from "./records";
import { share, shareable } from "./share";
import ShareAgain from "./ShareAgain.svelte";

/** Swedish dates are written as files sort best: 2026-03-31. */
export const day = (time: number) => new Date(time).toLocaleDateString("sv");

/** Several texts make several files, numbered from 1. */
export function download(name: string, ...texts: string[]): void {
  const numbered = (at: number) => (texts.length > 1 ? name.replace(/\.json$/, `-${at + 1}$&`) : name);
  const type = name.endsWith(".csv") ? "text/csv" : "application/json";
  const files = texts.map((text, at) => new File([text], numbered(at), { type }));
  const toShare = isIos && isInstalled ? shareable(files) : undefined;
  if (toShare) void offer(toShare);
  else files.forEach(save);
}

function save(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The sheet opens only just after a tap, so a file that was slow to make needs another. */
async function offer(files: File[]): Promise<void> {
  if (await share(files)) return;
  const dialog = mount(ShareAgain, {
    target: document.body,
    props: { files, onclose: (): void => void unmount(dialog) },
  });
}

export const exportGame = (game: string, record: string, time: number) =>
  download(`upcard-${game}-${day(time)}.json`, withNotes(record, { time }));
