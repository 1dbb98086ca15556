/** The paragraphs, lists, tables and figures of a rulebook. */

import { type ComponentChildren, type ComponentType, createContext, h } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { useText } from "../text";
import { holdsAt, type Part, type Tagged } from "./book";

/** What a game's book can name in its comments. A sign is drawn within 80 by 80. */
export interface Pictures {
  figures: Record<string, ComponentType>;
  signs: Record<string, ComponentChildren>;
}

interface Reading {
  level?: string;
  pictures: Pictures;
  turnTo(rule: string): void;
}

export const ReadingContext = createContext<Reading>(undefined as never);

export function Parts({ parts }: { parts: Part[] }) {
  const { level } = useContext(ReadingContext);
  return (
    <>
      {parts.map((part, place) =>
        typeof part === "string" ? part : holdsAt(level, part) && <Element key={place} {...part} />,
      )}
    </>
  );
}

function Element({ tag, parts, name = "", alt, sign }: Tagged) {
  const t = useText();
  const { pictures, turnTo } = useContext(ReadingContext);
  const content = <Parts parts={parts} />;
  switch (tag) {
    case "ruling":
      return <div class="ruling">{content}</div>;
    case "option":
      return <em>{t("rulebook-option", { option: t(`option-${name}`) })}</em>;
    case "rule-link":
      return (
        <RuleLink id={name} onFollow={turnTo}>
          {name}
        </RuleLink>
      );
    case "figure":
      return (
        <figure>
          <div class="plate" role="img" aria-label={alt}>
            <Drawing Art={named(pictures.figures, name)} />
          </div>
          <figcaption>{content}</figcaption>
        </figure>
      );
  }
  if (!sign) return h(tag, null, content);
  return h(
    tag,
    null,
    <span class="signed">
      <svg viewBox="-40 -40 80 80" aria-hidden="true">
        {named(pictures.signs, sign)}
      </svg>
      <span>{content}</span>
    </span>,
  );
}

/** Drawn once, however often the reader turns to another rule. */
function Drawing({ Art }: { Art: ComponentType }) {
  return useMemo(() => <Art />, [Art]);
}

function named<T>(pictures: Record<string, T>, name: string): T {
  if (!(name in pictures)) throw new Error(`The rulebook has no picture named ${name}`);
  return pictures[name] as T;
}

interface LinkProps {
  id: string;
  onFollow(id: string): void;
  children: ComponentChildren;
}

export const anchorOf = (id: string) => `rulebook-${id}`;

/** It leaves the address alone, whose fragment is for tokens. */
export function RuleLink({ id, onFollow, children }: LinkProps) {
  function follow(event: Event) {
    event.preventDefault();
    onFollow(id);
  }
  return (
    <a href={`#${anchorOf(id)}`} onClick={follow}>
      {children}
    </a>
  );
}
