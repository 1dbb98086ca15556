import { useText } from "../text";
import type { Section } from "./book";
import { RuleLink } from "./Parts";

interface Props {
  sections: Section[];
  turnTo(id: string): void;
}

export const idOf = ({ title }: Section) => title.replace(/\s/g, "-");

export function Contents({ sections, turnTo }: Props) {
  return (
    <nav aria-label={useText()("rulebook-contents")}>
      <ul>
        {sections.map((section) => (
          <li key={section.title}>
            <RuleLink id={idOf(section)} onFollow={turnTo}>
              {section.title}
            </RuleLink>
            <ul>
              {section.rules.map(({ id, title }) => (
                <li key={id}>
                  <RuleLink id={id} onFollow={turnTo}>
                    <b>{id}</b> {title}
                  </RuleLink>
                </li>
              ))}
            </ul>
          </li>
        ))}
      </ul>
    </nav>
  );
}
