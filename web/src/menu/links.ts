import type { LucideIcon } from "@lucide/svelte";
import BookOpen from "@lucide/svelte/icons/book-open";
import ChartColumn from "@lucide/svelte/icons/chart-column";
import Settings from "@lucide/svelte/icons/settings";
import { text } from "../text/menu";

/** The row of small buttons under the two games. It has room for six, with labels of a word or two. */
export const links: { label: string; icon: LucideIcon; href: string }[] = [
  { label: text.help, icon: BookOpen, href: "#/help" },
  { label: text.history, icon: ChartColumn, href: "#/history" },
  { label: text.settings, icon: Settings, href: "#/settings" },
];
