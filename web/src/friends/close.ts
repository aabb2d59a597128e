import { say, t, type Text } from "../words/words.svelte";
import { Connection } from "./connection.svelte";
import { socketAddress } from "./server";
import { tickets } from "./tickets";

const PATIENCE_MS = 8000;

/** Close a table that this page is not at. Rejects with a message for the player. */
export async function closeTable(id: string): Promise<void> {
  let connection: Connection | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      const fail = (why: Text) => reject(new Error(say(why)));
      connection = new Connection(socketAddress(id), () => tickets.amend(id).token, {
        ongoodbye: ({ cause, why }) => (cause === "gone" ? resolve() : fail(why)),
      });
      void connection.ask({ type: "close" }).then((answer) => answer.type === "refusal" && fail(answer.why));
      setTimeout(fail, PATIENCE_MS, t("shell-server-unreachable"));
    });
  } finally {
    connection?.close();
  }
}
