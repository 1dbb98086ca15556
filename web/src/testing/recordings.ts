/** What a real server has said, as tests/support/recording.py takes it down for each run. */

import type { ClientMessage, ServerMessage } from "../api/socket";
import text from "../generated/recordings.json?raw";
import type { Access, TableList } from "../generated/wire";

export interface Exchange {
  /** Null where somebody else has caused the replies. */
  sent: ClientMessage | null;
  replies: ServerMessage[];
}

type Named<Name extends string> = Record<Name, Exchange>;

interface Recordings {
  /** Anna's first turn in Abilene, on her own device. */
  own: { access: Access; afterTheEnd: TableList } & Named<
    | "hello"
    | "benComes"
    | "hint"
    | "sick"
    | "benIsReady"
    | "illegal"
    | "detour"
    | "undo"
    | "drive"
    | "roll"
    | "chat"
    | "helloAgain"
    | "ended"
    | "noTable"
  >;
  /** Anna and Ben at one screen, before either has chosen sick herds. */
  shared: { access: Access } & Named<"hello" | "look" | "hint" | "illegal">;
  /** Greetings in the middle of a game of Boss. */
  ranch: Named<"placing" | "turn">;
  company: Record<"host" | "guest" | "spectator", Access> & {
    lists: Record<"guest" | "owner" | "nobody", TableList>;
  };
}

export const { own, shared, ranch, company }: Recordings = JSON.parse(text);

type Reply<Type> = Extract<ServerMessage, { type: Type }>;

export function repliesOf<Type extends ServerMessage["type"]>(
  type: Type,
  ...exchanges: Exchange[]
) {
  const replies = exchanges.flatMap((exchange) => exchange.replies);
  return replies.filter((reply): reply is Reply<Type> => reply.type === type);
}

export function last<Type extends ServerMessage["type"]>(type: Type, exchange: Exchange) {
  const reply = repliesOf(type, exchange).at(-1);
  if (!reply) throw new Error(`No ${type} came of ${JSON.stringify(exchange.sent)}.`);
  return reply;
}
