import "./rulebook.css";
import "./pages.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../art/Icon";
import { coverOf } from "../scenes/scene";
import { useText } from "../text";
import { Choice } from "../ui/Choice";
import { type Book, holdsAt, type Rule, sectionsAt } from "./book";
import { Contents, idOf } from "./Contents";
import { anchorOf, Parts, type Pictures, ReadingContext } from "./Parts";

/** Where a book is opened. */
export interface Opening {
  /** Without one, the book shows its first level. */
  mode?: string;
  /** The id of a rule to scroll to and highlight, such as "A14" or "G3". */
  rule?: string;
}

interface Props extends Opening {
  family: string;
  book: Book;
  pictures: Pictures;
}

const TOP = "top";

export function Rulebook({ family, book, pictures, mode, rule }: Props) {
  const t = useText();
  const levels = book.levels ?? [];
  const [level, setLevel] = useState(
    levels.find((each) => `${family}-${each}` === mode) ?? levels[0],
  );
  // A new object each time, so that a link still works after scrolling away from its rule.
  const [place, setPlace] = useState<{ id: string } | undefined>({ id: rule ?? TOP });
  const [showsContents, setShowsContents] = useState(false);
  const sections = sectionsAt(book, level, place?.id);
  const nameOf = (each: string) => t(`level-${family}-${each}`);
  const Cover = coverOf(family);

  useLayoutEffect(() => {
    const target = place && document.getElementById(anchorOf(place.id));
    target?.scrollIntoView({ block: "start" });
    target?.focus({ preventScroll: true });
  }, [place]);

  function turnTo(id: string) {
    setShowsContents(false);
    setPlace({ id });
  }

  function changeLevel(chosen: string) {
    setLevel(chosen);
    setPlace(undefined);
  }

  const article = (each: Rule) => (
    <article
      key={each.id}
      id={anchorOf(each.id)}
      tabIndex={-1}
      aria-current={each.id === place?.id ? "location" : undefined}
    >
      <h4>
        <b>{each.id}</b> {each.title}
      </h4>
      {!holdsAt(level, each) && (
        <p class="other-level">
          {t("rulebook-other-level", { levels: each.levels?.map(nameOf) ?? [] })}
        </p>
      )}
      <Parts parts={each.parts} />
    </article>
  );

  return (
    <div class={showsContents ? "rulebook shows-contents" : "rulebook"}>
      <div class="tools">
        <button
          type="button"
          aria-expanded={showsContents}
          onClick={() => setShowsContents(!showsContents)}
        >
          <Icon name="list" />
          <span class={level && "short"}>{t("rulebook-contents")}</span>
        </button>
        {level && (
          <Choice
            legend={t("level")}
            quiet
            values={levels}
            value={level}
            show={nameOf}
            onChange={changeLevel}
          />
        )}
      </div>
      <Contents sections={sections} turnTo={turnTo} />
      <ReadingContext.Provider value={{ level, pictures, turnTo }}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys must scroll it */}
        <section class="pages" id={anchorOf(TOP)} tabIndex={0} aria-label={t("rulebook-open")}>
          <div class="opening">
            {Cover && <Cover />}
            <div>
              <Parts parts={book.parts} />
            </div>
          </div>
          {sections.map((section) => (
            <section key={section.title} id={anchorOf(idOf(section))} tabIndex={-1}>
              <h3>{section.title}</h3>
              <Parts parts={section.parts} />
              {section.rules.map(article)}
            </section>
          ))}
        </section>
      </ReadingContext.Provider>
    </div>
  );
}
