import { beforeEach, describe, expect, test } from "vitest";
import { remember } from "../storage";
import { company } from "../testing/recordings";
import {
  admittingTokens,
  forget,
  hostToken,
  keep,
  keysTo,
  lookupTokens,
  setKeys,
  sortOut,
} from "./tokens";

const { host, spectator, lists } = company;
const guest = { ...company.guest, invite_token: null };
const { table } = host;
const [annas, bens] = [host.seat_tokens[0], guest.seat_tokens[1]] as [string, string];

beforeEach(() => {
  localStorage.clear();
  sortOut([], lists.nobody);
});

describe("a device shows the table", () => {
  test("its seats, and not its host token, whose end would hang up on it", () => {
    keep(host);
    keep(guest);
    expect(admittingTokens(table)).toEqual([annas, bens]);
    expect(hostToken(table)).toBe(host.host_token);
  });

  test("without a seat the host's token, or else the spectator's", () => {
    expect(admittingTokens(table)).toEqual([]);
    keep(spectator);
    expect(admittingTokens(table)).toEqual([spectator.spectator_token]);
    keep({ ...host, seat_tokens: {} });
    expect(admittingTokens(table)).toEqual([host.host_token]);
  });

  test("never an invitation", () => {
    setKeys(table, { invite_token: host.invite_token });
    expect(admittingTokens(table)).toEqual([]);
  });
});

test("a new token takes the place of the old one of its kind, and of no other", () => {
  keep(host);
  keep({ ...guest, host_token: "new", seat_tokens: {} });
  expect(keysTo(table)).toMatchObject({ ...host, host_token: "new" });
});

test("a spectator who takes a seat keeps no way to watch", () => {
  keep(spectator);
  keep(guest);
  expect(keysTo(table).spectator_token).toBeNull();
});

describe("after a lookup", () => {
  test("a token that has ended goes, and a good one stays", () => {
    keep({ ...guest, host_token: "old", seat_tokens: { 0: "old seat", 1: bens } });
    sortOut(lookupTokens(), lists.guest);
    expect(keysTo(table)).toMatchObject(guest);
    expect(admittingTokens(table)).toEqual([bens]);
  });

  test("a token that came meanwhile stays", () => {
    keep(guest);
    const shown = lookupTokens();
    keep({ ...guest, seat_tokens: { 1: "newer" } });
    sortOut(shown, lists.guest);
    expect(admittingTokens(table)).toEqual(["newer"]);
  });

  test("an unknown table's tokens stay, unless that table itself has refused them", () => {
    keep(guest);
    sortOut([bens], lists.nobody);
    expect(admittingTokens(table)).toEqual([bens]);
    sortOut([bens], lists.nobody, table);
    expect(admittingTokens(table)).toEqual([]);
  });

  test("a link's token counts if it is good, and costs no seat if it is not", () => {
    setKeys(table, { offered: [bens] });
    expect(admittingTokens(table)).toEqual([]);
    sortOut(lookupTokens(), lists.guest);
    setKeys(table, { offered: ["old"] });
    sortOut(lookupTokens(), lists.guest);
    expect(admittingTokens(table)).toEqual([bens]);
    expect(keysTo(table).offered).toBeUndefined();
  });

  test("the owner's token stands in for the host's as long as the server takes it", () => {
    remember("owner", "mine");
    sortOut(["mine"], lists.owner);
    expect(hostToken(table)).toBe("mine");
    sortOut(["mine"], lists.nobody);
    expect(hostToken(table)).toBeNull();
  });
});

test("of too many tokens, the owner's, this table's and the newest are looked up", () => {
  remember("owner", "mine");
  const later = Array.from({ length: 1200 }, (_, n) => [n, { seat_tokens: { 0: `${n}` } }]);
  remember("tables", {
    [table]: guest,
    ...Object.fromEntries(later.map(([n, k]) => [`t${n}`, k])),
  });
  const tokens = lookupTokens(table);
  expect(tokens).toHaveLength(1000);
  expect(tokens.slice(0, 3)).toEqual(["mine", bens, "1199"]);
});

test("forgetting a table leaves the others", () => {
  keep(host);
  keep({ ...guest, table: "other" });
  forget(table);
  expect(lookupTokens()).toEqual([bens]);
});
