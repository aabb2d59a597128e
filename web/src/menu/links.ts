import type { LucideIcon } from "@lucide/svelte";
import BookOpen from "@lucide/svelte/icons/book-open";
import CalendarDays from "@lucide/svelte/icons/calendar-days";
import ChartColumn from "@lucide/svelte/icons/chart-column";
import Lightbulb from "@lucide/svelte/icons/lightbulb";
import NotebookPen from "@lucide/svelte/icons/notebook-pen";
import Puzzle from "@lucide/svelte/icons/puzzle";
import Users from "@lucide/svelte/icons/users";
import { text } from "../text/menu";

/** The buttons under the games. A phone has room for seven, in two rows, with labels of a word or two. */
export const links: { label: string; icon: LucideIcon; href: string }[] = [
  { label: text.friends, icon: Users, href: "#/friends" },
  { label: text.daily, icon: CalendarDays, href: "#/daily" },
  { label: text.puzzles, icon: Puzzle, href: "#/puzzles" },
  { label: text.pad, icon: NotebookPen, href: "#/pad" },
  { label: text.ask, icon: Lightbulb, href: "#/ask" },
  { label: text.help, icon: BookOpen, href: "#/help" },
  { label: text.history, icon: ChartColumn, href: "#/history" },
];
