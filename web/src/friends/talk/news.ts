import type { Company, PublicTable } from "../../engine/messages";
import { t } from "../../words/words.svelte";

const namesAt = ({ seats, watchers }: PublicTable) =>
  [...seats, ...watchers].flatMap(({ name }) => name ?? []);

/** What to tell everyone in passing. `nameAt` gives who played a seat until now, who may be a bot. */
export function comingsAndGoings(
  before: Company | undefined,
  after: Company,
  nameAt: (seat: number) => string,
): string[] {
  if (!before?.name || !after.name) return [];
  const news: string[] = [];
  if (after.chat !== before.chat)
    news.push(after.chat ? t("friends-news-chat-on") : t("friends-news-chat-off"));
  if (after.call && after.call !== before.call) news.push(t("friends-news-call"));
  // The lobby shows its seats, and there a new name may only be an old one mended.
  if (before.table.status === "lobby" || after.table.commitment !== before.table.commitment) return news;

  const [were, are] = [namesAt(before.table), namesAt(after.table)];
  for (const { name } of after.table.watchers)
    if (!were.includes(name)) news.push(t("friends-news-came", { name }));
  after.table.seats.forEach(({ name }, seat) => {
    const had = before.table.seats[seat].name;
    if (name === had) return;
    const from = had ?? nameAt(seat);
    news.push(
      name ? t("friends-news-takes-over", { name, from }) : t("friends-news-bot-takes-over", { from }),
    );
  });
  for (const name of were) if (!are.includes(name)) news.push(t("friends-news-left", { name }));
  return news;
}
